use std::collections::BTreeSet;

use fastrand::Rng;
use ib_mad_types::counters::{Counter, CounterSet};

use crate::agent::{COUNTERS, counter};

#[test]
fn names_are_written_and_read_as_the_specification_has_them() {
    let names: Vec<_> = CounterSet::ALL
        .iter()
        .map(|counter| counter.to_string())
        .collect();
    assert_eq!(names, COUNTERS.map(|row| row.0));
    assert_eq!(counter(" portxmitWAIT\r\n"), Counter::XmitWait);
    let error = "PortXmit".parse::<Counter>().unwrap_err().to_string();
    assert_eq!(
        error,
        format!("no such counter; the names are {}", names.join(" "))
    );
    assert_eq!(format!("{:13}|", Counter::RcvData), "PortRcvData  |");
}

#[test]
fn the_named_sets_hold_what_their_names_say() {
    for (name, ..) in COUNTERS {
        let traffic = name.ends_with("Data") || name.ends_with("Pkts");
        assert_eq!(CounterSet::TRAFFIC.contains(counter(name)), traffic);
        assert_eq!(
            CounterSet::ERRORS.contains(counter(name)),
            !traffic && name != "PortXmitWait"
        );
    }
}

#[test]
fn sets_behave_as_the_standard_ones_do() {
    let mut rng = Rng::with_seed(3);
    let mut pick = || -> Vec<_> {
        (0..rng.usize(..20))
            .map(|_| counter(rng.choice(COUNTERS).unwrap().0))
            .collect()
    };
    for _ in 0..200 {
        let (a, b) = (pick(), pick());
        let (ours_a, ours_b) = (CounterSet::of(&a), CounterSet::from_iter(b.clone()));
        let (a, b) = (BTreeSet::from_iter(a), BTreeSet::from_iter(b));
        for (ours, theirs) in [
            (ours_a | ours_b, &a | &b),
            (ours_a & ours_b, &a & &b),
            (ours_a - ours_b, &a - &b),
        ] {
            assert_eq!(format!("{ours:?}"), format!("{theirs:?}"));
            assert_eq!(ours.is_empty(), theirs.is_empty());
        }
    }
}
