use core::cmp::Ordering;
use core::time::Duration;

use super::CycleClock;
use super::fit::{Fit, MAX_READINGS, MIN_READINGS, Reading};

/// The change of frequency that error estimates allow for: 0.001 ppm a second, per nanosecond.
const WANDER: f64 = 1e-18;

/// Readings after a step may scatter this many times as much as those before it. Readings that
/// are merely late scatter far more.
const STEP_JITTER: f64 = 4.0;

/// Tracks the offset and drift of an adapter's counter against a reference clock.
///
/// Any clock can be the reference, such as `CLOCK_MONOTONIC` or a PTP clock; its time is a
/// [`Duration`] since its own epoch. The [module](super#cooked-reference-time) has an example.
///
/// There is nothing to tune. The tracker fits a line to the last 32 readings, learns their jitter
/// from them, and leaves out those far from the line, whichever of the two clocks was read late.
/// Up to a quarter may be bad. When six in a row are off the line and at least five of them agree
/// with each other, a clock was stepped, reset or slewed, and the tracker starts again from them.
/// That needs a nearly full window. A step among the first readings instead bends the line, and widens
/// the error estimate, until it has left the window.
///
/// A delay common to all readings cannot be seen, and shifts every result. To cancel most of it, read
/// the reference before and after the counter, and pass the midpoint.
#[derive(Clone, Debug)]
pub struct ClockTracker {
    clock: CycleClock,
    /// The last `len` are in use, newest last.
    readings: [Reading; MAX_READINGS],
    len: usize,
    fit: Option<Fit>,
}

/// What [`ClockTracker::observe`] made of a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No stamp can be converted yet: there are too few readings, or a clock stands still.
    Learning,
    /// The reading agrees with the others.
    Accepted,
    /// The reading is too far from the others to be used. It was late, or a step has just begun.
    Rejected,
    /// A clock was stepped, reset or slewed. Times from now on are on the new scale.
    Restarted,
}

/// A stamp in reference time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Estimate {
    /// The most likely time, since the reference clock's epoch.
    pub time: Duration,
    /// How far off `time` may be, either way. It is an estimate, not a bound.
    ///
    /// It adds up the fit's uncertainty (at least three standard errors), the resolution of both
    /// clocks, and a frequency that wanders by 0.001 ppm a second, so it grows with the distance
    /// from the readings. While the newest reading stands rejected it includes that reading's
    /// distance too, since only later ones can tell a late reading from a step.
    pub error: Duration,
}

impl Estimate {
    /// Which came first, or `None` if the two are within their errors of each other.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        let distinct = self.time.abs_diff(other.time) > self.error.saturating_add(other.error);
        distinct.then(|| self.time.cmp(&other.time))
    }
}

impl ClockTracker {
    /// A tracker with no readings.
    pub fn new(clock: CycleClock) -> Self {
        Self {
            clock,
            readings: [Reading::default(); MAX_READINGS],
            len: 0,
            fit: None,
        }
    }

    /// The counter being tracked.
    pub const fn clock(&self) -> &CycleClock {
        &self.clock
    }

    /// Adds a reading: the counter and the reference clock at the same moment.
    ///
    /// Readings must come at least every [`CycleClock::feed_interval`]; ten a second is a good
    /// rate. A pause long enough to lose a wrap is treated as a step.
    pub fn observe(&mut self, stamp: u64, reference: Duration) -> Verdict {
        let position = self.position(stamp);
        self.readings.rotate_left(1);
        self.readings[MAX_READINGS - 1] = Reading {
            position,
            reference,
        };
        self.len = MAX_READINGS.min(self.len + 1);

        self.fit = self.fit_last(self.len);
        let Some(fit) = self.fit else {
            return Verdict::Learning;
        };
        if fit.bad_run == 0 {
            return Verdict::Accepted;
        }
        let Some(after_step) = self.fit_after_step(&fit) else {
            return Verdict::Rejected;
        };
        self.fit = Some(after_step);
        self.len = MIN_READINGS;
        Verdict::Restarted
    }

    /// The reference time of a stamp taken within half a wrap of the newest reading, before or
    /// after it.
    ///
    /// It is `None` while [`observe`](Self::observe) says [`Verdict::Learning`], which is for at least
    /// five readings, and for a time that a `Duration` cannot hold, such as one before the epoch.
    ///
    /// Each reading moves the line a little, so stamps converted on
    /// either side of one may swap order within their errors.
    pub fn to_reference(&self, stamp: u64) -> Option<Estimate> {
        let fit = self.fit.as_ref()?;
        let position = self.position(stamp);
        let doubt = if fit.bad_run == 0 {
            0.0
        } else {
            fit.distance(self.newest())
        };
        let error = fit.error_at(position, WANDER) + self.resolution() + doubt;
        Some(Estimate {
            time: duration(fit.nanos_at(position))?,
            error: duration(error as i128).unwrap_or(Duration::MAX),
        })
    }

    /// How much faster than its nominal frequency the counter runs, in parts per million of the
    /// reference. It is `None` until there are six readings.
    pub fn drift_ppm(&self) -> Option<f64> {
        Some((self.clock.cycle_nanos() / self.fit?.nanos_per_cycle() - 1.0) * 1e6)
    }

    fn newest(&self) -> &Reading {
        &self.readings[MAX_READINGS - 1]
    }

    fn position(&self, stamp: u64) -> u64 {
        self.clock.place(self.newest().position, stamp)
    }

    /// What rounding alone can cost, in nanoseconds: a cycle, and one each for the reference, the
    /// result and the error.
    fn resolution(&self) -> f64 {
        self.clock.cycle_nanos() + 3.0
    }

    fn fit_last(&self, count: usize) -> Option<Fit> {
        Fit::new(&self.readings[MAX_READINGS - count..], self.resolution())
    }

    /// The line through the newest readings, if all are off `fit` and yet agree with each other.
    fn fit_after_step(&self, fit: &Fit) -> Option<Fit> {
        if fit.bad_run < MIN_READINGS {
            return None;
        }
        let tolerated = (STEP_JITTER * fit.jitter()).max(self.resolution());
        self.fit_last(MIN_READINGS)
            .filter(|new| new.bad <= 1 && new.jitter() <= tolerated)
    }
}

fn duration(nanos: i128) -> Option<Duration> {
    const NANOS_PER_SECOND: u128 = 1_000_000_000;
    let nanos = u128::try_from(nanos).ok()?;
    let seconds = (nanos / NANOS_PER_SECOND).try_into().ok()?;
    Some(Duration::new(seconds, (nanos % NANOS_PER_SECOND) as u32))
}
