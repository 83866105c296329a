//! The figures are checked against plain sorting and counting.

use std::collections::HashMap;
use std::time::Duration;

use ib_mad_types::Lid;
use ib_mad_types::common::{MadWire, Status};

use super::*;
use crate::conversations::Transaction;
use crate::input::Position;

const NODE_RECORD: u16 = 0x11;

fn query(requester: u16, attribute: u16, outcome: Outcome) -> Exchange {
    let mut first = MadWire::default();
    let header = first.mad_header_mut();
    header.set_mgmt_class(MgmtClass::SUBN_ADM);
    header.set_attribute_id(AttributeId(attribute));
    Exchange {
        place: Position::Frame(1),
        time: None,
        ends: Some((Address::Lid(Lid(requester)), Address::Lid(Lid(1)))),
        frames: vec![1],
        unlisted_frames: 0,
        retries: 0,
        latency: None,
        doubt: None,
        kind: Kind::Transaction(Transaction {
            first,
            is_header_only: false,
            outcome,
            status: (outcome == Outcome::Refused).then_some(Status::BUSY),
            records: None,
            reply: None,
            broken_off: None,
        }),
    }
}

#[test]
fn percentiles_are_those_of_the_sorted_latencies() {
    let mut random = fastrand::Rng::with_seed(1);
    for count in [1, 2, 3, 100, 101, 2048, 2049, 5000] {
        for bits in [3, 8, 20, 40, 64] {
            let draw = |_| random.u64(..) >> (64 - random.u32(1..=bits));
            let mut all = Vec::from_iter((0..count).map(draw).map(Duration::from_nanos));
            let mut latencies = Latencies::default();
            all.iter().for_each(|&latency| latencies.add(latency));
            all.sort();
            assert_eq!(latencies.is_exact(), count <= 2048);
            let found = latencies.percentiles().unwrap();
            assert_eq!(found.worst, all[count - 1]);
            for (found, percent) in [(found.median, 50), (found.p99, 99)] {
                let rank = (1..).find(|rank| rank * 100 >= count * percent).unwrap();
                let expected = all[rank - 1];
                let allowed = expected / 128 * u32::from(count > 2048);
                assert!(
                    found.abs_diff(expected) <= allowed,
                    "{found:?} {expected:?}"
                );
            }
        }
    }
    assert_eq!(Latencies::default().percentiles(), None);
}

#[test]
fn the_histogram_spans_the_latencies() {
    let mut histogram = Histogram::default();
    assert_eq!(histogram.bars(), []);
    for microseconds in [20, 49, 50, 499] {
        histogram.add(Duration::from_micros(microseconds));
    }
    let bars = [(20, 2), (50, 1), (100, 0), (200, 1)];
    let bars = bars.map(|(start, count)| (Duration::from_micros(start), count));
    assert_eq!(histogram.bars(), bars);
}

#[test]
fn a_doubt_is_never_a_timeout() {
    let mut stats = Stats::default();
    for (outcome, doubt) in [
        (Outcome::Unanswered, None),
        (Outcome::Unanswered, Some(Doubt::InputEnded)),
        (Outcome::Unanswered, Some(Doubt::OneDirection)),
        (Outcome::Unanswered, Some(Doubt::InputEnded)),
        (Outcome::Answered, Some(Doubt::NoRequest)),
        (Outcome::Refused, None),
    ] {
        stats.add(&Exchange {
            doubt,
            retries: 2,
            ..query(7, NODE_RECORD, outcome)
        });
    }
    for row in stats.rows.values().chain([&stats.total]) {
        assert_eq!([row.requests, row.refused, row.retries], [5, 1, 12]);
        assert_eq!([row.unanswered, row.doubtful], [1, 4]);
    }
    assert_eq!(stats.doubts[0], (Doubt::InputEnded, 2));
    let requesters = stats.busiest_requesters().entries;
    assert_eq!(requesters, [(Address::Lid(Lid(7)), 5)]);
    let busy = Reason::Status(MgmtClass::SUBN_ADM, Status::BUSY);
    assert_eq!(stats.reasons().entries, [(busy, 1)]);
}

#[test]
fn a_flood_is_folded_and_hides_nothing_that_comes_after_it() {
    let flood = (0x1000..0x6000).map(|number| (number, number));
    let real = (0..900).map(|number| (2 + number % 7 % 3, NODE_RECORD));
    let (mut stats, mut counts) = (Stats::default(), HashMap::<_, u64>::new());
    for (requester, attribute) in flood.chain(real) {
        stats.add(&query(requester, attribute, Outcome::Answered));
        *counts.entry(Address::Lid(Lid(requester))).or_default() += 1;
    }
    let total: u64 = counts.values().sum();

    let top = stats.busiest_requesters();
    assert!(top.undercount > 0);
    for (&(address, count), lid) in top.entries.iter().zip([2, 3, 4]) {
        assert_eq!(address, Address::Lid(Lid(lid)));
        assert!((count..=count + top.undercount).contains(&counts[&address]));
    }
    let listed: u64 = top.entries.iter().map(|(_, count)| count).sum();
    assert_eq!(listed + top.others, total);

    assert_eq!(stats.rows.len(), MOST_UNNAMED_ROWS + 1);
    let (subject, row) = stats.rows.first_key_value().unwrap();
    assert_eq!((subject.attribute, row.requests), (Some("NodeRecord"), 900));
    let in_rows: u64 = stats.rows.values().map(|row| row.requests).sum();
    assert_eq!(in_rows + stats.folded.unwrap().requests, total);
}

#[test]
fn a_status_is_worded_as_its_class_means_it() {
    let words = |class, status| Reason::Status(class, Status(status)).to_string();
    let no_records = ib_mad_types::sa::SaStatus(3).to_string();
    assert_eq!(words(MgmtClass::SUBN_ADM, 0x300), no_records);
    assert_eq!(words(MgmtClass::COM_MGT, 0x300), "class-specific code 0x03");
    assert_eq!(words(MgmtClass::SUBN_ADM, 2), Status::REDIRECT.to_string());
}
