//! InformInfo, against recorded subscriptions and Reports and the rules in OpenSM's `osm_inform.c`.

use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::common::{
    InformInfo, InformInfoWire, Notice, NoticeType, NoticeWire, ProducerType, TrapNumber,
};
use ib_mad_types::{Gid, Lid};

use crate::recorded::view;

/// Lines with a Report, and the trap in each.
const REPORTS: [(usize, u16); 6] = [
    (303, 66),
    (307, 67),
    (352, 128),
    (361, 65),
    (396, 64),
    (400, 128),
];

fn subscription(line: usize) -> InformInfoWire {
    *view(&fabric_line(line)).attribute::<InformInfo>().unwrap()
}

fn report(line: usize) -> NoticeWire {
    *view(&fabric_line(line)).attribute::<Notice>().unwrap()
}

fn everything() -> InformInfoWire {
    InformInfoWire::subscription(TrapNumber::ALL)
}

#[test]
fn a_subscription_is_the_recorded_one() {
    let links = InformInfoWire::subscription(TrapNumber::LINK_STATE_CHANGED);
    assert_eq!(links, subscription(220));
}

#[test]
fn a_report_matches_only_the_subscriptions_to_its_trap() {
    for (line, trap) in REPORTS {
        let notice = report(line);
        for (subscribed, wanted) in [(216, 64), (218, 65), (220, 128)] {
            assert_eq!(subscription(subscribed).matches(&notice), trap == wanted);
        }
        assert!(everything().matches(&notice));
        assert!(!InformInfoWire::default().with_subscribe(1).matches(&notice));
    }
}

#[test]
fn a_lid_range_includes_both_ends() {
    let from_lid_5 = report(352);
    let matches = |begin, end| {
        let range = everything()
            .with_lid_range_begin(Lid(begin))
            .with_lid_range_end(Lid(end));
        range.matches(&from_lid_5)
    };
    assert!(matches(5, 5) && matches(1, 5) && matches(5, 0x100) && matches(0xffff, 1));
    assert!(!matches(1, 4) && !matches(6, 9) && !matches(5, 0));
}

#[test]
fn a_gid_is_the_issuers_and_overrides_the_range() {
    let in_service = report(396);
    let about: Gid = "fe80::2:c902:99:5501".parse().unwrap();
    let elsewhere = everything().with_lid_range_begin(Lid(9));
    assert!(
        elsewhere
            .with_gid(in_service.issuer_gid())
            .matches(&in_service)
    );
    assert!(!everything().with_gid(about).matches(&in_service));
}

#[test]
fn the_type_and_producer_must_be_equal_unless_all() {
    let link = report(352);
    let of = |kind, producer| everything().with_type(kind).with_producer_type(producer);
    assert!(of(NoticeType::URGENT, ProducerType::SWITCH).matches(&link));
    assert!(!of(NoticeType::FATAL, ProducerType::SWITCH).matches(&link));
    assert!(!of(NoticeType::URGENT, ProducerType::ROUTER).matches(&link));
}

#[test]
fn vendors_notices_need_a_subscription_of_their_own() {
    let (generic, vendors) = (report(352), report(352).with_is_generic(false));
    for (is_generic, expected) in [(0, (false, true)), (1, (true, false)), (2, (true, false))] {
        let wanted = everything().with_is_generic(is_generic);
        assert_eq!(
            (wanted.matches(&generic), wanted.matches(&vendors)),
            expected
        );
    }
}
