use std::cmp::Ordering;
use std::ops::Range;
use std::time::Duration;

use fastrand::Rng;
use ib_mad_types::clock::Verdict::{Accepted, Learning, Rejected, Restarted};
use ib_mad_types::clock::{ClockTracker, CycleClock, Verdict};

use crate::{clock, extreme, mask};

/// The cycles in a tenth of a second, for a counter that runs 40 ppm fast.
const TENTH: u64 = 15_625_625;

/// The stamp at reading `n`. The counter wraps at the twentieth.
fn stamp(n: u64) -> u64 {
    (n * TENTH).wrapping_sub(20 * TENTH) & mask(32)
}

/// The true time of reading `n`, plus `nanos`.
fn time(n: u64, nanos: i64) -> Duration {
    Duration::from_nanos((1_800_000_000_000_000_000 + n * 100_000_000).wrapping_add_signed(nanos))
}

/// Feeds readings whose reference is off by `offset(n)` nanoseconds.
fn feed(
    tracker: &mut ClockTracker,
    readings: Range<u64>,
    mut offset: impl FnMut(u64) -> i64,
) -> Vec<Verdict> {
    readings
        .map(|n| tracker.observe(stamp(n), time(n, offset(n))))
        .collect()
}

/// A tracker that has had readings 0 to 39.
fn settled(offset: impl FnMut(u64) -> i64) -> ClockTracker {
    let mut tracker = ClockTracker::new(clock(32));
    feed(&mut tracker, 0..40, offset);
    tracker
}

/// Jitter of ±50 ns that sums to nothing, and has no slope, over every aligned four readings.
fn jitter(n: u64) -> i64 {
    [50, -50, -50, 50][n as usize % 4]
}

fn converted(tracker: &ClockTracker, n: u64) -> Duration {
    tracker.to_reference(stamp(n)).unwrap().time
}

const STEP: [Verdict; 7] = [
    Rejected, Rejected, Rejected, Rejected, Rejected, Restarted, Accepted,
];

#[test]
fn six_readings_give_offset_and_drift_even_if_any_one_is_late() {
    for late in 0..6 {
        let mut tracker = ClockTracker::new(clock(32));
        let offset = |n| if n == late { 10_000 } else { 0 };
        assert_eq!(feed(&mut tracker, 0..5, offset), [Learning; 5]);
        assert_eq!((tracker.to_reference(0), tracker.drift_ppm()), (None, None));
        feed(&mut tracker, 5..6, offset);
        assert_eq!(converted(&tracker, 7), time(7, 0));
        assert!((tracker.drift_ppm().unwrap() - 40.0).abs() < 1e-6);
        assert_eq!(tracker.clock(), &clock(32));
    }
}

#[test]
fn stamps_convert_on_both_sides_of_the_readings_and_of_a_wrap() {
    let tracker = settled(jitter);
    for n in 0..170 {
        assert_eq!(converted(&tracker, n), time(n, 0));
    }
}

#[test]
fn a_quarter_of_the_readings_may_be_late() {
    let mut rng = Rng::with_seed(7);
    let tracker = settled(|n| {
        if n > 10 && n % 4 == 0 {
            rng.i64(1_000..1_000_000)
        } else {
            0
        }
    });
    assert_eq!(converted(&tracker, 40), time(40, 0));
}

#[test]
fn what_counts_as_late_follows_the_jitter() {
    for (scale, offset, verdict) in [
        (0, 9, Accepted),
        (0, 10, Rejected),
        (1, 350, Accepted),
        (1, 1_000, Rejected),
        (20, 7_000, Accepted),
        (20, -20_000, Rejected),
    ] {
        let mut tracker = settled(|n| scale * jitter(n));
        assert_eq!(
            feed(&mut tracker, 40..41, |_| offset),
            [verdict],
            "{scale} {offset}"
        );
    }
}

#[test]
fn a_few_readings_are_judged_more_leniently_than_many() {
    for (count, offset, verdict) in [
        (8, 1_000, Accepted),
        (8, 10_000, Rejected),
        (40, 1_000, Rejected),
    ] {
        let mut tracker = ClockTracker::new(clock(32));
        feed(&mut tracker, 0..count, jitter);
        assert_eq!(
            feed(&mut tracker, count..count + 1, |_| offset),
            [verdict],
            "{count} {offset}"
        );
    }
}

#[test]
fn a_rejected_reading_widens_the_error_until_the_next_one() {
    for offset in [10_000, -10_000, -1_700_000_000_000_000_000] {
        let mut tracker = settled(|_| 0);
        assert_eq!(feed(&mut tracker, 40..41, |_| offset), [Rejected]);
        let estimate = tracker.to_reference(stamp(41)).unwrap();
        assert_eq!(estimate.time, time(41, 0));
        assert!(
            estimate
                .error
                .as_nanos()
                .abs_diff(offset.unsigned_abs().into())
                < 300
        );

        assert_eq!(feed(&mut tracker, 41..42, |_| 0), [Accepted]);
        assert!(tracker.to_reference(stamp(42)).unwrap().error.as_nanos() < 20);
    }
}

#[test]
fn a_step_of_any_size_is_followed_at_the_sixth_reading() {
    for step in [500, -1_000_000, 37_000_000_000, -1_700_000_000_000_000_000] {
        let mut tracker = settled(|_| 0);
        assert_eq!(feed(&mut tracker, 40..47, |_| step), STEP);
        assert_eq!(converted(&tracker, 47), time(47, step));
    }
}

#[test]
fn a_step_is_followed_through_jitter() {
    assert_eq!(
        feed(&mut settled(jitter), 40..47, |n| 1_000_000 + 2 * jitter(n)),
        STEP
    );
}

#[test]
fn a_late_reading_does_not_hide_a_step() {
    for late in 40..46 {
        let mut tracker = settled(|_| 0);
        let offset = |n| if n == late { 1_010_000 } else { 1_000_000 };
        assert_eq!(feed(&mut tracker, 40..47, offset), STEP);
        assert_eq!(converted(&tracker, 47), time(47, 1_000_000));
    }
}

#[test]
fn a_slewed_reference_is_followed() {
    let mut tracker = settled(|_| 0);
    let slew = |n| (n as i64 - 39) * 4_000;
    assert_eq!(feed(&mut tracker, 40..47, slew), STEP);
    assert_eq!(converted(&tracker, 50), time(50, slew(50)));
    assert!(tracker.drift_ppm().unwrap().abs() < 1e-6);
}

#[test]
fn a_lost_wrap_or_a_reset_counter_is_a_step() {
    let mut tracker = settled(|_| 0);
    assert_eq!(feed(&mut tracker, 240..247, |_| 0), STEP);
    assert_eq!(converted(&tracker, 247), time(247, 0));

    let mut tracker = settled(|_| 0);
    let verdicts: Vec<_> = (0..7)
        .map(|n| tracker.observe(n * TENTH, time(40 + n, 0)))
        .collect();
    assert_eq!(verdicts, STEP);
    assert_eq!(tracker.to_reference(7 * TENTH).unwrap().time, time(47, 0));
}

#[test]
fn a_burst_of_late_readings_is_not_a_step() {
    let mut tracker = settled(jitter);
    let verdicts = feed(&mut tracker, 40..47, |n| 20_000 + 10 * jitter(n));
    assert_eq!(verdicts, [Rejected; 7]);
    assert!(converted(&tracker, 47).abs_diff(time(47, 0)).as_nanos() < 50);
}

#[test]
fn the_error_is_the_sum_that_the_documentation_gives() {
    // Readings 8 to 39 are in the window. By the textbook's formulas, in seconds and nanoseconds:
    let tracker = settled(|n| 20 * jitter(n));
    let deviation = 1_000.0 * (32.0f64 / 30.0).sqrt();
    let spread: f64 = (8..40).map(|n| (f64::from(n) / 10.0 - 2.35).powi(2)).sum();
    for n in [0, 23, 40, 170] {
        let seconds = n as f64 / 10.0 - 2.35;
        let standard_error = deviation * (1.0 / 32.0 + seconds.powi(2) / spread).sqrt();
        let wander = 0.5 * (seconds.powi(2) + spread / 32.0);
        let expected = 3.4 * standard_error + wander + 6.4 + 3.0;
        let error = tracker.to_reference(stamp(n)).unwrap().error.as_nanos() as f64;
        assert!(
            (expected - 4.4..=expected).contains(&error),
            "{n}: {error} for {expected}"
        );
    }
}

#[test]
fn the_error_covers_wander_when_readings_are_rare_or_stop() {
    let mut tracker = ClockTracker::new(clock(48));
    // A frequency that changes by 0.001 ppm a second gains half a nanosecond times t².
    let truth = |seconds: u64| time(seconds * 10, (seconds * seconds / 2) as i64);
    for seconds in (0..400).step_by(10) {
        assert_ne!(
            tracker.observe(seconds * 156_250_000, truth(seconds)),
            Rejected
        );
    }
    for seconds in [0, 235, 400, 4_000] {
        let estimate = tracker.to_reference(seconds * 156_250_000).unwrap();
        assert!(estimate.time.abs_diff(truth(seconds)) <= estimate.error);
    }
}

#[test]
fn estimates_compare_only_beyond_their_errors() {
    let tracker = settled(jitter);
    let a = tracker.to_reference(stamp(40)).unwrap();
    let mut b = tracker.to_reference(stamp(50)).unwrap();
    b.time = a.time + a.error + b.error;
    assert_eq!((a.compare(&b), b.compare(&a)), (None, None));
    b.time += Duration::from_nanos(1);
    assert_eq!(
        (a.compare(&b), b.compare(&a)),
        (Some(Ordering::Less), Some(Ordering::Greater))
    );
}

#[test]
fn a_time_that_no_duration_holds_is_none() {
    for (start, inside, outside) in [
        (Duration::ZERO, 20, 19),
        (Duration::MAX - Duration::from_secs(1), 30, 31),
    ] {
        let mut tracker = ClockTracker::new(clock(32));
        for n in 0..10 {
            tracker.observe(stamp(20 + n), start + Duration::from_millis(100 * n));
        }
        assert!(tracker.to_reference(stamp(inside)).is_some());
        assert_eq!(tracker.to_reference(stamp(outside)), None);
    }
}

#[test]
fn a_clock_that_stands_still_or_runs_backwards_gives_no_estimate() {
    let readings: [fn(u64) -> (u64, u64); 4] =
        [|n| (0, n), |n| (n, 0), |_| (0, 0), |n| (n, 50 - n)];
    for reading in readings {
        let mut tracker = ClockTracker::new(clock(32));
        for (counter, reference) in (0..40).map(reading) {
            assert_eq!(
                tracker.observe(stamp(counter), time(reference, 0)),
                Learning
            );
        }
        assert_eq!(tracker.to_reference(0), None);
    }
}

#[test]
fn nonsense_never_panics_and_is_forgotten() {
    let mut rng = Rng::with_seed(8);
    for round in 0..60 {
        let any = CycleClock::from_khz(extreme(&mut rng).max(1), mask(rng.u32(1..=64))).unwrap();
        let mut tracker = ClockTracker::new(if round % 2 == 0 { any } else { clock(32) });
        for _ in 0..40 {
            let reference = Duration::new(extreme(&mut rng), rng.u32(..1_000_000_000));
            let verdict = tracker.observe(extreme(&mut rng), reference);
            let estimate = tracker.to_reference(extreme(&mut rng));
            assert!(verdict != Learning || estimate.is_none());
            assert!(tracker.drift_ppm().is_none_or(f64::is_finite));
        }
        if tracker.clock() == &clock(32) {
            feed(&mut tracker, 0..32, |_| 0);
            assert_eq!(converted(&tracker, 32), time(32, 0));
        }
    }
}
