use fastrand::Rng;
use ib_mad_types::counters::Amount::{AtLeast, Exact, Unknown};
use ib_mad_types::counters::{Amount, Counter, CounterSet, PortReading, PortTotals, Support};
use ib_mad_types::pma::{PortCountersExtendedWire, PortCountersWire};

use crate::agent::{basic, extended, symbol_errors};

const ERRORS: Counter = Counter::SymbolErrors;

fn total(totals: &PortTotals) -> Amount {
    totals.counts().get(ERRORS).unwrap()
}

#[test]
fn a_monitor_that_clears_when_told_loses_nothing_and_never_sticks() {
    for growth in [1_000, 20_000, 40_000, 65_534] {
        let mut held = 0u16;
        let mut totals = PortTotals::new(symbol_errors(held));
        for _ in 0..200 {
            held = held.saturating_add(growth);
            let step = totals.update(symbol_errors(held)).unwrap();
            assert_eq!(step.get(ERRORS), Some(Exact(growth.into())));
            if totals.needs_clear().contains(ERRORS) {
                held = 0;
                totals.record_clear(totals.needs_clear());
                assert!(totals.needs_clear().is_empty());
            }
        }
        assert_eq!(total(&totals), AtLeast(200 * u64::from(growth)));
        assert_eq!(totals.counts().get(Counter::LinkDowned), Some(Exact(0)));
        assert!(totals.counts().cleared().is_empty());
    }
}

#[test]
fn a_total_never_falls_or_passes_the_truth_whoever_clears() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..50 {
        let (mut held, mut truth, mut least) = (rng.u16(..), 0, 0);
        let mut totals = PortTotals::new(symbol_errors(held));
        for _ in 0..40 {
            for _ in 0..2 {
                let events = rng.u16(..) >> rng.u8(..16);
                (held, truth) = (held.saturating_add(events), truth + u64::from(events));
                match rng.u8(..10) {
                    0 => held = 0,
                    1 => {
                        held = 0;
                        totals.record_clear(ERRORS.into());
                    }
                    _ => {}
                }
            }
            least += totals
                .update(symbol_errors(held))
                .unwrap()
                .get(ERRORS)
                .unwrap()
                .lower_bound()
                .unwrap_or(0);
            assert_eq!(total(&totals).lower_bound().unwrap_or(0), least);
            assert!(least <= truth);
        }
    }
}

#[test]
fn a_total_is_exact_until_someone_clears_and_remembers_that() {
    let mut totals = PortTotals::new(symbol_errors(100));
    for (held, expected, cleared) in [
        (100, Exact(0), false),
        (130, Exact(30), false),
        (0, AtLeast(30), true),
        (5, AtLeast(35), true),
    ] {
        totals.update(symbol_errors(held)).unwrap();
        assert_eq!(total(&totals), expected);
        assert_eq!(totals.counts().cleared().contains(ERRORS), cleared);
    }
}

#[test]
fn a_clear_is_due_in_the_top_quarter_or_one_step_short_of_it() {
    assert_eq!(
        PortTotals::new(symbol_errors(49_151)).needs_clear(),
        CounterSet::EMPTY
    );
    assert_eq!(
        PortTotals::new(symbol_errors(49_152)).needs_clear(),
        ERRORS.into()
    );
    for (first, due) in [(49_049, false), (49_048, true)] {
        let mut totals = PortTotals::new(symbol_errors(first));
        totals.update(symbol_errors(49_100)).unwrap();
        assert_eq!(totals.needs_clear().contains(ERRORS), due);
    }
}

#[test]
fn a_total_stops_at_the_top_of_64_bits() {
    let reading =
        |value| extended(PortCountersExtendedWire::default().with_symbol_error_counter(value));
    let mut totals = PortTotals::new(reading(0));
    for expected in [Exact(u64::MAX - 1), AtLeast(u64::MAX)] {
        totals.update(reading(u64::MAX - 1)).unwrap();
        assert_eq!(
            (total(&totals), totals.needs_clear()),
            (expected, ERRORS.into())
        );
        totals.record_clear(ERRORS.into());
    }
}

#[test]
fn a_counter_that_goes_missing_keeps_its_total_and_catches_up() {
    let nothing = PortReading::new(Support::default(), None, None).unwrap();
    let mut totals = PortTotals::new(nothing.clone());
    assert_eq!(totals.counts().get(ERRORS), None);
    for (reading, step, expected) in [
        (symbol_errors(10), Some(Unknown), Unknown),
        (symbol_errors(15), Some(Exact(5)), AtLeast(5)),
        (nothing.clone(), None, AtLeast(5)),
        (symbol_errors(30), Some(Unknown), AtLeast(20)),
    ] {
        assert_eq!(totals.update(reading).unwrap().get(ERRORS), step);
        assert_eq!(total(&totals), expected);
    }
    assert_eq!(totals.counts().get(Counter::XmitWait), None);

    let mut totals = PortTotals::new(symbol_errors(0));
    totals.update(nothing).unwrap();
    assert_eq!(total(&totals), Unknown);
}

#[test]
fn a_reading_of_another_port_changes_nothing() {
    let mut totals = PortTotals::new(symbol_errors(1));
    totals
        .update(PortReading::new(Support::default(), None, None).unwrap())
        .unwrap();
    let before = totals.clone();
    let error = totals
        .update(basic(PortCountersWire::default().with_port_select(3)))
        .unwrap_err();
    assert_eq!((error.expected, error.found), (0, 3));
    assert_eq!(totals, before);
}
