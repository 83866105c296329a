use std::cmp::Ordering;
use std::time::Duration;

use fastrand::Rng;
use ib_mad_types::clock::{ClockError, CycleClock};

use crate::{clock, extreme, mask};

/// Calls `check` with a clock, a count of cycles and their length in nanoseconds, rounded down.
fn for_conversions(check: impl Fn(CycleClock, u64, u128)) {
    let mut rng = Rng::with_seed(1);
    let mut frequencies = vec![
        1,
        3,
        78_125,
        156_250,
        427_000,
        999_999,
        1_000_000,
        1_000_001,
        u64::MAX,
    ];
    frequencies.extend((0..200).map(|_| extreme(&mut rng).max(1)));
    for khz in frequencies {
        let clock = CycleClock::from_khz(khz, mask(48)).unwrap();
        let edges = [0, 1, khz - 1, khz, u64::MAX / khz, u64::MAX - 1, u64::MAX];
        for cycles in edges.into_iter().chain((0..100).map(|_| extreme(&mut rng))) {
            check(
                clock,
                cycles,
                u128::from(cycles) * 1_000_000 / u128::from(khz),
            );
        }
    }
}

#[test]
fn a_zero_frequency_or_a_broken_mask_is_refused() {
    let error = CycleClock::from_khz(0, 0xff).unwrap_err();
    assert_eq!(error, ClockError::ZeroFrequency);
    assert!(error.to_string().contains("frequency is zero"));
    for mask in [0, 2, 0b101, 0xff00, 1 << 63, u64::MAX - 1, !(1 << 62)] {
        let error = CycleClock::from_khz(1, mask).unwrap_err();
        assert_eq!(error, ClockError::InvalidMask(mask));
        assert!(error.to_string().contains(&format!("{mask:#x}")));
    }
}

#[test]
fn a_clock_shows_what_it_was_made_from() {
    assert_eq!((clock(12).khz(), clock(12).mask()), (156_250, 0xfff));
    assert_eq!(
        format!("{:?}", clock(12)),
        "CycleClock { khz: 156250, mask: 0xfff }"
    );
}

#[test]
fn differences_match_wide_arithmetic_at_every_width() {
    let mut rng = Rng::with_seed(2);
    for bits in 1..=64 {
        let (clock, wrap) = (clock(bits), 1i128 << bits);
        for _ in 0..300 {
            let a = extreme(&mut rng);
            let b = a.wrapping_add(extreme(&mut rng));
            let forward = (i128::from(b) - i128::from(a)).rem_euclid(wrap);
            let nearest = if forward < wrap / 2 {
                forward
            } else {
                forward - wrap
            };
            assert_eq!(i128::from(clock.elapsed(a, b)), forward);
            assert_eq!(i128::from(clock.distance(a, b)), nearest);
            if forward != wrap / 2 {
                assert_eq!(clock.compare(a, b), 0.cmp(&nearest));
            }
        }
    }
}

#[test]
fn stamps_half_a_wrap_apart_are_ordered_one_way_only() {
    assert_eq!(clock(8).compare(0xf01, 0x81), Ordering::Less);
    assert_eq!(clock(8).compare(0x81, 0xf01), Ordering::Greater);
}

#[test]
fn durations_are_exact() {
    for_conversions(|clock, cycles, nanos| assert_eq!(clock.to_duration(cycles).as_nanos(), nanos));
}

#[test]
fn cycles_are_the_fewest_that_last_long_enough() {
    for_conversions(|clock, cycles, _| {
        let duration = clock.to_duration(cycles);
        let back = clock.to_cycles(duration).unwrap();
        assert_eq!(clock.to_duration(back), duration);
        assert!(back == 0 || clock.to_duration(back - 1) < duration);
        assert!(back == cycles || clock.khz() > 1_000_000);
    });
}

#[test]
fn too_many_cycles_are_none() {
    for khz in [1, 156_250, 1_000_000, u64::MAX] {
        let clock = CycleClock::from_khz(khz, 1).unwrap();
        let too_long = clock.to_duration(u64::MAX) + Duration::from_nanos(1);
        assert_eq!(clock.to_cycles(too_long), None);
        assert_eq!(clock.to_cycles(Duration::MAX), None);
    }
}

#[test]
fn the_fast_conversion_keeps_to_its_stated_error() {
    for_conversions(|clock, cycles, nanos| {
        let slack = u128::from(cycles > u64::MAX / clock.khz());
        let [least, most] = [nanos, nanos + slack].map(|n| u64::try_from(n).unwrap_or(u64::MAX));
        let fast = clock.to_nanos_fast(cycles);
        assert!(
            (least..=most).contains(&fast),
            "{clock:?}, {cycles}: {fast} for {nanos}"
        );
    });
}
