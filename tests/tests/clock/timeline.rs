use fastrand::Rng;
use ib_mad_types::clock::Timeline;

use crate::{clock, extreme, mask};

#[test]
fn positions_follow_a_wide_counter_through_wraps_and_stragglers() {
    let mut rng = Rng::with_seed(3);
    for bits in 2..=64 {
        let (clock, reach) = (clock(bits), mask(bits) / 2);
        let mut now = extreme(&mut rng);
        let mut timeline = Timeline::new(clock, now);
        let offset = timeline.latest().wrapping_sub(now);
        assert_eq!(offset & mask(bits), 0, "the low bits are the stamp");
        for _ in 0..200 {
            now = now.wrapping_add(extreme(&mut rng).min(reach));
            let straggler = now.wrapping_sub(extreme(&mut rng).min(reach + 1));
            for truth in [now, straggler] {
                let stamp = truth & mask(bits) | rng.u64(..) & !mask(bits);
                assert_eq!(timeline.position(stamp), truth.wrapping_add(offset));
                assert_eq!(timeline.extend(stamp), truth.wrapping_add(offset));
                assert_eq!(timeline.latest(), now.wrapping_add(offset));
            }
        }
    }
}

#[test]
fn a_straggler_from_before_the_first_stamp_sorts_before_it() {
    for bits in 4..64 {
        let mut timeline = Timeline::new(clock(bits), 1);
        assert_eq!(timeline.extend(mask(bits)) + 2, timeline.latest());
    }
}

#[test]
fn a_64_bit_stamp_is_its_own_position() {
    for stamp in [0, 5, 1 << 63, u64::MAX] {
        assert_eq!(Timeline::new(clock(64), stamp).latest(), stamp);
    }
}

#[test]
fn feeding_as_told_keeps_count_even_with_a_late_timer() {
    let mut timeline = Timeline::new(clock(32), 0);
    // 2^30 - 1 cycles of 6.4 ns.
    assert_eq!(timeline.feed_interval().as_nanos(), 6_871_947_667);
    let step = timeline
        .clock()
        .to_cycles(timeline.feed_interval().mul_f64(1.99))
        .unwrap();
    let start = timeline.latest();
    for n in 1..100 {
        assert_eq!(timeline.extend((n * step) & mask(32)) - start, n * step);
    }
}
