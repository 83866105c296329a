//! Totals when replies are lost.

use fastrand::Rng;
use ib_mad_types::counters::Amount::{AtLeast, Exact, Unknown};
use ib_mad_types::counters::{Amount, ClearRequest, Counter, PortReading, PortTotals, Support};
use ib_mad_types::pma::{PortCountersExtendedWire, PortCountersWire};

use crate::agent::{EXTENDED, basic, support};

const DATA: Counter = Counter::XmitData;
const FULL: Option<u32> = Some(u32::MAX);

fn agent() -> Support {
    support(EXTENDED, 0)
}

fn read(narrow: Option<u32>, wide: Option<u64>) -> PortReading {
    let narrow = narrow.map(|words| PortCountersWire::default().with_port_xmit_data(words));
    let wide = wide.map(|words| PortCountersExtendedWire::default().with_port_xmit_data(words));
    PortReading::new(agent(), narrow.as_ref(), wide.as_ref()).unwrap()
}

fn total(totals: &PortTotals) -> Amount {
    totals.counts().get(DATA).unwrap_or(Unknown)
}

#[test]
fn a_lost_extended_reply_is_made_up_for() {
    let mut totals = PortTotals::new(read(FULL, Some(1000)));
    for (wide, step, expected) in [
        (None, Unknown, Unknown),
        (Some(3000), Unknown, Exact(2000)),
        (Some(4000), Exact(1000), Exact(3000)),
    ] {
        assert_eq!(
            totals.update(read(FULL, wide)).unwrap().get(DATA),
            Some(step)
        );
        assert_eq!(total(&totals), expected);
        assert!(totals.needs_clear().is_empty());
    }
}

#[test]
fn no_order_of_losses_costs_a_count_or_clears_a_sound_counter() {
    const READINGS: u64 = 5;
    for losses in 0..1 << (2 * READINGS) {
        let arrives = |reply: u64, index: u64| losses >> (2 * index + reply) & 1 == 0;
        let reading = |index| {
            let wide = arrives(1, index).then_some(1000 * (index + 1));
            read(FULL.filter(|_| arrives(0, index)), wide)
        };
        let mut totals = PortTotals::new(reading(0));
        for index in 0..READINGS {
            if index > 0 {
                totals.update(reading(index)).unwrap();
            }
            let request = ClearRequest::new(agent(), 1, totals.needs_clear());
            assert!(request.counters().is_empty(), "{losses:#b}");

            let wide: Vec<_> = (0..=index).filter(|&index| arrives(1, index)).collect();
            let seen = 1000 * (wide.last().unwrap_or(&0) - wide.first().unwrap_or(&0));
            assert_eq!(total(&totals).lower_bound().unwrap_or(0), seen);
            if index > 0 {
                let is_exact = arrives(1, 0) && arrives(1, index);
                assert_eq!(total(&totals).exact().is_some(), is_exact, "{losses:#b}");
            }
        }
    }
}

#[test]
fn the_narrow_counter_counts_during_a_gap_and_nothing_counts_twice() {
    let mut totals = PortTotals::new(read(Some(0), Some(5000)));
    for (narrow, wide, expected) in [
        (10, None, Unknown),
        (30, None, AtLeast(20)),
        (70, None, AtLeast(60)),
        (75, Some(5075), Exact(75)),
    ] {
        totals.update(read(Some(narrow), wide)).unwrap();
        assert_eq!(total(&totals), expected);
    }
}

#[test]
fn a_clear_during_a_gap_is_noticed_unless_it_was_recorded() {
    for is_recorded in [false, true] {
        let mut totals = PortTotals::new(read(FULL, Some(1000)));
        totals.update(read(FULL, None)).unwrap();
        if is_recorded {
            totals.record_clear(DATA.into());
        }
        let step = totals.update(read(Some(7), Some(7))).unwrap();
        assert_eq!(step.cleared().contains(DATA), !is_recorded);
        assert_eq!(totals.counts().cleared(), step.cleared());
        assert_eq!(total(&totals), AtLeast(7));
    }
}

#[test]
fn a_narrow_counter_is_cleared_only_when_the_wide_one_is_not_to_be_had() {
    let first_advice = |first: PortReading, rest: PortReading| {
        let mut totals = PortTotals::new(first);
        (2..300).find(|_| {
            totals.update(rest.clone()).unwrap();
            totals.needs_clear().contains(DATA)
        })
    };
    let (wide, lost) = (read(FULL, Some(1)), read(FULL, None));
    let unpromised = basic(PortCountersWire::default().with_port_xmit_data(u32::MAX));
    assert_eq!(first_advice(wide.clone(), lost.clone()), None);
    assert_eq!(first_advice(lost.clone(), lost), Some(9));
    assert_eq!(first_advice(wide, unpromised), Some(10));
}

#[test]
fn a_total_stays_true_whatever_is_lost_or_cleared() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..200 {
        let (mut narrow, mut wide, mut truth, mut least) = (rng.u32(..), 1 << 40, 0, 0);
        let mut totals = PortTotals::new(read(Some(narrow), rng.bool().then_some(wide)));
        for _ in 0..20 {
            let words = rng.u32(..) >> rng.u8(..8);
            narrow = narrow.saturating_add(words);
            (wide, truth) = (wide + u64::from(words), truth + u64::from(words));
            let reading = read(rng.bool().then_some(narrow), rng.bool().then_some(wide));
            totals.update(reading).unwrap();
            let bound = total(&totals).lower_bound().unwrap_or(0);
            assert!((least..=truth).contains(&bound));
            assert!(total(&totals).exact().is_none_or(|exact| exact == truth));
            least = bound;
            if rng.u8(..8) == 0 {
                (narrow, wide) = (0, 0);
                totals.record_clear(DATA.into());
            }
        }
    }
}
