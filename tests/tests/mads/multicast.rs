//! Joins, creations and leaves, against those that OpenSM accepted and the masks in its
//! `osm_sa_mcmember_record.c`.

use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::class::SubnAdm;
use ib_mad_types::common::Method;
use ib_mad_types::sa::{McMemberRecord, Query};
use ib_mad_types::{Gid, Mtu, MulticastScope, PKey, QKey, Rate, Request, Selector, Timeout};

use crate::recorded::view;

type Membership = Query<McMemberRecord>;

fn recorded(line: usize) -> Membership {
    view(&fabric_line(line)).query().unwrap()
}

/// The group, port and state of a recorded MAD, and nothing else.
fn membership(line: usize) -> Membership {
    let member = *recorded(line).record();
    Query::membership(member.mgid(), member.port_gid(), member.join_state())
}

fn sent(request: Request<SubnAdm, McMemberRecord>) -> (Method, Membership) {
    (request.view().method(), request.view().query().unwrap())
}

/// The method, mask and masked fields are those of a recorded request, whose other fields are noise.
#[track_caller]
fn assert_is_recorded(request: Request<SubnAdm, McMemberRecord>, line: usize) {
    let (method, ours) = sent(request);
    assert_eq!(method, view(&fabric_line(line)).method());
    assert_eq!(ours.mask(), recorded(line).mask());
    assert!(ours.matches(recorded(line).record()), "{ours:?}");
}

#[test]
fn a_join_is_the_recorded_one() {
    let join = membership(194)
        .with(McMemberRecord::P_KEY, PKey::DEFAULT)
        .join();
    assert_is_recorded(join, 194);
    assert_eq!(sent(membership(194).join()).1.mask().bits(), 0x1_0003);
}

#[test]
fn a_creation_keeps_what_the_query_has_and_gains_selectors() {
    let group = *recorded(196).record();
    let create = membership(196)
        .with(McMemberRecord::MTU, group.mtu())
        .with(McMemberRecord::RATE, group.rate())
        .with(McMemberRecord::T_CLASS, group.t_class())
        .with(McMemberRecord::SL, group.sl())
        .with(McMemberRecord::FLOW_LABEL, group.flow_label())
        .with(McMemberRecord::HOP_LIMIT, group.hop_limit())
        .create(group.p_key(), group.q_key());
    assert_is_recorded(create, 196);
    let ours = *sent(create).1.record();
    assert_eq!(ours.with_scope(group.scope()), group);
}

#[test]
fn the_least_creation_has_the_mask_that_opensm_requires() {
    let (_, create) = sent(membership(196).create(PKey::DEFAULT, QKey(1)));
    assert_eq!(create.mask().bits(), 0x1_30c7);
}

#[test]
fn only_a_value_without_a_selector_gets_one() {
    let conditions = membership(194)
        .at_least(Mtu::MTU_2048)
        .select(Selector::LessThan, Rate::GBPS_40)
        .with(McMemberRecord::PACKET_LIFE_TIME, Timeout(18));
    let expected = conditions.with(McMemberRecord::PACKET_LIFE_TIME_SELECTOR, Selector::Exactly);
    assert_eq!(sent(conditions.join()).1, expected);
}

#[test]
fn a_leave_is_the_recorded_one_whatever_the_conditions() {
    assert_is_recorded(membership(345).leave(), 345);
    assert_is_recorded(membership(332).at_least(Mtu::MTU_2048).leave(), 332);
}

#[test]
fn the_broadcast_groups_are_opensms() {
    for (line, p_key) in [(195, 0xffff), (195, 0x7fff), (322, 0x8a10), (322, 0x0a10)] {
        let ours = Gid::ipoib_broadcast(PKey(p_key), MulticastScope::LINK_LOCAL);
        assert_eq!(ours, recorded(line).record().mgid());
    }
    let site = Gid::ipoib_broadcast(PKey(1), MulticastScope::SITE_LOCAL);
    assert_eq!(site.to_string(), "ff15:401b:8001::ffff:ffff");
}
