use super::CycleClock;

/// Extends the stamps of a narrow counter to 64 bits.
///
/// Each stamp gets a *position*: a count of cycles whose low bits are the stamp. Positions sort and
/// subtract as plain integers. A stamp is placed within half a wrap of the latest one, before or
/// after, so stamps may arrive out of order, and a fresh one must arrive every
/// [`feed_interval`](Self::feed_interval).
///
/// Positions are themselves a 64-bit counter, which at 1 GHz wraps after centuries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    clock: CycleClock,
    latest: u64,
}

impl Timeline {
    /// Starts a timeline at a recent stamp.
    ///
    /// A stamp in the lower half of the counter's range is placed after one wrap, so that those
    /// taken just before it have positions too. A 64-bit stamp is always its own position.
    pub const fn new(clock: CycleClock, stamp: u64) -> Self {
        Self {
            clock,
            latest: clock.place(clock.mask().wrapping_add(1), stamp),
        }
    }

    /// The position of `stamp`. The timeline advances if it is the latest so far.
    #[inline]
    pub const fn extend(&mut self, stamp: u64) -> u64 {
        let position = self.position(stamp);
        if !self.clock.distance(self.latest, stamp).is_negative() {
            self.latest = position;
        }
        position
    }

    /// The position of `stamp`, without advancing the timeline.
    #[inline]
    pub const fn position(&self, stamp: u64) -> u64 {
        self.clock.place(self.latest, stamp)
    }

    /// The position of the latest stamp so far.
    pub const fn latest(&self) -> u64 {
        self.latest
    }

    /// How often [`extend`](Self::extend) must get a fresh stamp: [`CycleClock::feed_interval`].
    pub const fn feed_interval(&self) -> core::time::Duration {
        self.clock.feed_interval()
    }

    /// The counter, which turns a difference of positions into time.
    pub const fn clock(&self) -> &CycleClock {
        &self.clock
    }
}
