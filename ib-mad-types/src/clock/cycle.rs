use core::cmp::Ordering;
use core::fmt;
use core::time::Duration;

use super::ClockError;

const NANOS_PER_MILLI: u64 = 1_000_000;

/// An adapter's cycle counter: its frequency and its width.
///
/// A *stamp* is a value of the counter, which wraps. *Cycles* are a length of time, and may exceed
/// the mask. Conversions use the nominal frequency, from which a real oscillator differs by some
/// parts per million; [`ClockTracker`](super::ClockTracker) measures by how many.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias = "hca_core_clock", alias = "completion_timestamp_mask")]
pub struct CycleClock {
    khz: u64,
    mask: u64,
    // The length of a cycle in nanoseconds, as 64.64 fixed point, rounded up.
    cycle_whole: u64,
    cycle_fraction: u64,
}

impl CycleClock {
    /// Describes a counter by the `hca_core_clock` and `completion_timestamp_mask` of its adapter.
    ///
    /// # Errors
    ///
    /// If `khz` is zero, or `mask` is not a run of one or more low bits.
    pub const fn from_khz(khz: u64, mask: u64) -> Result<Self, ClockError> {
        if let Err(error) = ClockError::check(khz, mask) {
            return Err(error);
        }
        let cycle = ((NANOS_PER_MILLI as u128) << 64).div_ceil(khz as u128);
        Ok(Self {
            khz,
            mask,
            cycle_whole: (cycle >> 64) as u64,
            cycle_fraction: cycle as u64,
        })
    }

    /// The nominal frequency in kHz.
    pub const fn khz(&self) -> u64 {
        self.khz
    }

    /// The valid bits of a stamp.
    pub const fn mask(&self) -> u64 {
        self.mask
    }

    /// The cycles from `earlier` to `later`, which must be less than one wrap apart.
    #[inline]
    pub const fn elapsed(&self, earlier: u64, later: u64) -> u64 {
        later.wrapping_sub(earlier) & self.mask
    }

    /// The cycles from one stamp to another less than half a wrap away: negative if `to` came
    /// first. Exactly half a wrap counts as negative.
    #[inline]
    pub const fn distance(&self, from: u64, to: u64) -> i64 {
        let unused = self.mask.leading_zeros();
        ((to.wrapping_sub(from) << unused) as i64) >> unused
    }

    /// Orders two stamps less than half a wrap apart: `Less` if `a` came first.
    ///
    /// Stamps on a circle have no total order. To sort, use [`Timeline`](super::Timeline).
    #[inline]
    pub fn compare(&self, a: u64, b: u64) -> Ordering {
        // The shorter way round. This stays antisymmetric at exactly half a wrap.
        self.elapsed(a, b)
            .cmp(&self.elapsed(b, a))
            .then((a & self.mask).cmp(&(b & self.mask)))
    }

    /// The time that `cycles` take, rounded down to a nanosecond. Exact for every input.
    pub const fn to_duration(&self, cycles: u64) -> Duration {
        let rest = (cycles % self.khz) as u128 * NANOS_PER_MILLI as u128 / self.khz as u128;
        Duration::from_millis(cycles / self.khz).saturating_add(Duration::from_nanos(rest as u64))
    }

    /// The fewest cycles that take at least `duration`, or `None` if they exceed 64 bits.
    ///
    /// Up to 1 GHz this undoes [`to_duration`](Self::to_duration) exactly. Above, several counts
    /// share a nanosecond and it gives the first.
    pub fn to_cycles(&self, duration: Duration) -> Option<u64> {
        let scaled = duration.as_nanos().checked_mul(self.khz.into())?;
        scaled.div_ceil(NANOS_PER_MILLI.into()).try_into().ok()
    }

    /// The nanoseconds that `cycles` take, with two multiplications and no division.
    ///
    /// It equals [`to_duration`](Self::to_duration) up to 2⁶⁴ / `khz` cycles (8 days at
    /// 156.25 MHz, 5 hours at 1 GHz), and is at most 1 ns more beyond. It stops at `u64::MAX`,
    /// which is 584 years.
    #[inline]
    pub const fn to_nanos_fast(&self, cycles: u64) -> u64 {
        let from_fraction = ((cycles as u128 * self.cycle_fraction as u128) >> 64) as u64;
        cycles
            .saturating_mul(self.cycle_whole)
            .saturating_add(from_fraction)
    }

    /// How often a [`Timeline`](super::Timeline) or [`ClockTracker`](super::ClockTracker) must be
    /// fed a fresh stamp: every quarter of a wrap.
    ///
    /// They lose count at half a wrap. The rest is margin for a late timer and a fast oscillator.
    pub const fn feed_interval(&self) -> Duration {
        self.to_duration(self.mask / 4)
    }

    /// The nominal length of a cycle in nanoseconds.
    pub(super) fn cycle_nanos(&self) -> f64 {
        NANOS_PER_MILLI as f64 / self.khz as f64
    }

    /// The position nearest to `near` whose low bits are `stamp`.
    #[inline]
    pub(super) const fn place(&self, near: u64, stamp: u64) -> u64 {
        near.wrapping_add_signed(self.distance(near, stamp))
    }
}

impl fmt::Debug for CycleClock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CycleClock")
            .field("khz", &self.khz)
            .field("mask", &format_args!("{:#x}", self.mask))
            .finish()
    }
}
