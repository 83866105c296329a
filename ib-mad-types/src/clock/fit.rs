//! A straight line through paired readings, some of which are wrong.
//!
//! Medians give a rough line that a few bad readings cannot move, and the usual distance from it.
//! Readings much farther out are dropped, and least squares through the rest gives the line. Each
//! fit starts afresh, so one wrong decision is never carried into the next.

use core::time::Duration;

/// The most readings in a fit. More would average out more jitter, and follow wander more slowly.
pub(super) const MAX_READINGS: usize = 32;

/// The fewest: three pairs, so that the median of their slopes survives one bad reading.
pub(super) const MIN_READINGS: usize = 6;

/// A reading is bad beyond this many median distances from the line. For Gaussian jitter that is
/// over five standard deviations.
const GATE: f64 = 8.0;

/// The counter and the reference clock, read together.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reading {
    /// The stamp, extended to 64 bits.
    pub(super) position: u64,
    pub(super) reference: Duration,
}

impl Reading {
    /// The cycles from here to `position`.
    fn cycles_to(&self, position: u64) -> f64 {
        position.wrapping_sub(self.position) as i64 as f64
    }

    fn nanos(&self) -> i128 {
        self.reference.as_nanos() as i128
    }

    fn point_of(&self, other: &Self) -> Point {
        Point {
            cycles: self.cycles_to(other.position),
            nanos: (other.nanos() - self.nanos()) as f64,
        }
    }
}

/// A reading measured from another, which keeps the numbers small enough for `f64`.
#[derive(Clone, Copy, Debug, Default)]
struct Point {
    cycles: f64,
    nanos: f64,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    through: Point,
    nanos_per_cycle: f64,
}

impl Line {
    /// The line of median slope and median height. The slopes are between disjoint pairs half the
    /// window apart, so up to a quarter of the points may be bad.
    fn by_medians(points: &[Point]) -> Option<Self> {
        let later = &points[points.len().div_ceil(2)..];
        let slopes = points
            .iter()
            .zip(later)
            .map(|(a, b)| (b.nanos - a.nanos) / (b.cycles - a.cycles));
        let nanos_per_cycle = median(slopes.filter(|slope| slope.is_finite()))?;
        let nanos = median(points.iter().map(|p| p.nanos - nanos_per_cycle * p.cycles))?;
        Some(Self {
            through: Point { cycles: 0.0, nanos },
            nanos_per_cycle,
        })
    }

    fn at(&self, cycles: f64) -> f64 {
        self.through.nanos + self.nanos_per_cycle * (cycles - self.through.cycles)
    }

    fn distance(&self, point: &Point) -> f64 {
        (point.nanos - self.at(point.cycles)).abs()
    }
}

/// Reference time as a function of the counter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    origin: Reading,
    /// It passes through the mean of the good readings.
    line: Line,
    /// The number of good readings.
    count: f64,
    /// The sum of their squared cycles from the mean.
    spread: f64,
    /// The variance of one good reading, in ns².
    variance: f64,
    /// The number of bad readings.
    pub(super) bad: usize,
    /// How many of the newest readings in a row are bad.
    pub(super) bad_run: usize,
}

impl Fit {
    /// Fits up to [`MAX_READINGS`], oldest first. None within `resolution` nanoseconds of the line
    /// is bad. There is no fit if they are too few, or the two clocks do not advance together.
    pub(super) fn new(readings: &[Reading], resolution: f64) -> Option<Self> {
        if readings.len() < MIN_READINGS {
            return None;
        }
        let origin = central(readings);
        let mut points = [Point::default(); MAX_READINGS];
        let points = fill(&mut points, readings.iter().map(|r| origin.point_of(r)));

        let rough = Line::by_medians(points)?;
        let usual = median(points.iter().map(|p| rough.distance(p)))?;
        // A line hugs a few points more closely than their jitter warrants.
        let gate = (GATE * usual * MAX_READINGS as f64 / points.len() as f64).max(resolution);
        let is_good = |point: &Point| rough.distance(point) <= gate;
        let bad_run = points.iter().rev().take_while(|p| !is_good(p)).count();

        let mut good = [Point::default(); MAX_READINGS];
        let good = fill(&mut good, points.iter().copied().filter(is_good));
        let count = good.len() as f64;
        let mean = Point {
            cycles: sum(good, |p| p.cycles) / count,
            nanos: sum(good, |p| p.nanos) / count,
        };
        let spread = sum(good, |p| square(p.cycles - mean.cycles));
        let line = Line {
            through: mean,
            nanos_per_cycle: sum(good, |p| (p.cycles - mean.cycles) * (p.nanos - mean.nanos))
                / spread,
        };
        (line.nanos_per_cycle > 0.0).then(|| Self {
            origin,
            line,
            count,
            spread,
            variance: sum(good, |p| square(line.distance(p))) / (count - 2.0),
            bad: readings.len() - good.len(),
            bad_run,
        })
    }

    pub(super) fn nanos_per_cycle(&self) -> f64 {
        self.line.nanos_per_cycle
    }

    /// The standard deviation of one good reading, in nanoseconds.
    pub(super) fn jitter(&self) -> f64 {
        root(self.variance)
    }

    /// The reference time at `position`, to the nearest nanosecond.
    pub(super) fn nanos_at(&self, position: u64) -> i128 {
        let nanos = self.line.at(self.origin.cycles_to(position));
        self.origin
            .nanos()
            .saturating_add((nanos + 0.5f64.copysign(nanos)) as i128)
    }

    /// How far `reading` is from the line, in nanoseconds.
    pub(super) fn distance(&self, reading: &Reading) -> f64 {
        self.line.distance(&self.origin.point_of(reading))
    }

    /// How far off the line may be at `position`, in nanoseconds, through jitter and through a
    /// frequency that changes by the fraction `wander` every nanosecond.
    pub(super) fn error_at(&self, position: u64, wander: f64) -> f64 {
        let cycles = self.origin.cycles_to(position) - self.line.through.cycles;
        let variance = self.variance * (1.0 / self.count + square(cycles) / self.spread);
        // Close to Student's t for 99.7%: few readings say little about their own jitter.
        let deviations = 3.0 + 12.0 / (self.count - 2.0);
        let bend = wander / 2.0
            * square(self.line.nanos_per_cycle)
            * (square(cycles) + self.spread / self.count);
        deviations * root(variance) + bend
    }
}

/// The reading of median reference time. Measuring from a wild one would cost the others their
/// precision.
fn central(readings: &[Reading]) -> Reading {
    let mut copy = [Reading::default(); MAX_READINGS];
    let copy = fill(&mut copy, readings.iter().copied());
    *copy
        .select_nth_unstable_by_key(copy.len() / 2, |r| r.reference)
        .1
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut buffer = [0.0; MAX_READINGS];
    let values = fill(&mut buffer, values);
    (!values.is_empty()).then(|| {
        *values
            .select_nth_unstable_by(values.len() / 2, f64::total_cmp)
            .1
    })
}

/// Collects into the start of `buffer`.
fn fill<T>(buffer: &mut [T], items: impl Iterator<Item = T>) -> &mut [T] {
    let mut len = 0;
    for (slot, item) in buffer.iter_mut().zip(items) {
        *slot = item;
        len += 1;
    }
    &mut buffer[..len]
}

fn sum(points: &[Point], term: impl Fn(&Point) -> f64) -> f64 {
    points.iter().map(term).sum()
}

fn square(value: f64) -> f64 {
    value * value
}

/// The square root, rounded down to a whole number: `f64::sqrt` needs `std`.
fn root(value: f64) -> f64 {
    (value as u128).isqrt() as f64
}
