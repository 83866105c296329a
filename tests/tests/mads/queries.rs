use ib_layout::IbLayout;
use ib_layout_tests::recordings::sa_tables;
use ib_mad_types::modifier::PortInfoRecordModifierWire;
use ib_mad_types::sa::*;
use ib_mad_types::smp::{NodeDescription, NodeInfo, NodeType, PortCapabilities, PortInfo};
use ib_mad_types::{Gid, Lid, Mtu, PKey, Rate, Selector, Timeout};

use crate::recorded::{exchanges, view};

/// Whether the first record that OpenSM returned matches the query that it answered.
fn answer_matches<R: Record>(request: &[u8], reply: &[u8]) -> Option<bool> {
    let query = view(request)
        .query::<R>()
        .ok()
        .filter(|query| !query.mask().is_empty())?;
    Some(query.matches(&*view(reply).table::<R>().ok()?.next()?))
}

#[test]
fn what_opensm_returned_matches_what_was_asked() {
    let checks = [
        answer_matches::<NodeRecord>,
        answer_matches::<PortInfoRecord>,
        answer_matches::<SlToVlMappingTableRecord>,
        answer_matches::<SwitchInfoRecord>,
        answer_matches::<LinearForwardingTableRecord>,
        answer_matches::<MulticastForwardingTableRecord>,
        answer_matches::<LinkRecord>,
        answer_matches::<GuidInfoRecord>,
        answer_matches::<ServiceRecord>,
        answer_matches::<PKeyTableRecord>,
        answer_matches::<PathRecord>,
        answer_matches::<VlArbitrationTableRecord>,
        answer_matches::<McMemberRecord>,
    ];
    let mut checked = 0;
    for (request, reply) in exchanges() {
        if matches!(request[3], 0x01 | 0x12) && view(&reply).check_status().is_ok() {
            for matched in checks.iter().filter_map(|check| check(&request, &reply)) {
                assert!(matched, "{}", hex::encode(&request));
                checked += 1;
            }
        }
    }
    assert!(checked >= 25, "{checked}");
}

#[test]
fn a_query_picks_nodes_by_nested_fields_and_names() {
    let recorded = sa_tables().swap_remove(0);
    let count = |query: Query<NodeRecord>| {
        view(&recorded)
            .table::<NodeRecord>()
            .unwrap()
            .filter(|node| query.matches(node))
            .count()
    };
    let switches = Query::new().with(
        NodeRecord::NODE_INFO.then(NodeInfo::NODE_TYPE),
        NodeType::SWITCH,
    );
    assert_eq!(count(Query::new()), 12);
    assert_eq!(count(switches), 4);
    assert_eq!(count(switches.with(NodeRecord::LID, Lid(3))), 1);
    assert_eq!(count(switches.with(NodeRecord::LID, Lid(1))), 0);

    let named = |name: &[u8]| {
        let mut text = [b'?'; 64];
        text[..name.len()].copy_from_slice(name);
        Query::new().with(
            NodeRecord::NODE_DESCRIPTION,
            NodeDescription::unpack(NodeDescription::view(&text).unwrap()),
        )
    };
    assert_eq!(count(named(b"leaf1 HDR 40-port\0")), 1);
    assert_eq!(count(named(b"leaf1\0")), 0);
}

#[test]
fn a_field_and_its_selector_are_set_together() {
    let request = Query::<PathRecord>::new()
        .at_least(Mtu::MTU_2048)
        .select(Selector::Exactly, Rate::GBPS_100)
        .at_most(Timeout(17))
        .get();
    assert_eq!(request.as_bytes()[48..56], 0x3f_0000_u64.to_be_bytes());
    // Greater than 1024, exactly code 16, and less than 18.
    assert_eq!(
        request.as_bytes()[56 + 54..][..3],
        [0x03, 0x80 | 16, 0x40 | 18]
    );
    assert_eq!(
        Query::<MultiPathRecord>::new()
            .at_least(Mtu::MTU_512)
            .mask()
            .bits(),
        0xc00
    );
    assert_eq!(
        Query::<McMemberRecord>::new()
            .at_least(Mtu::MTU_512)
            .mask()
            .bits(),
        0x30
    );
}

#[test]
fn bounds_include_their_own_value_and_rates_go_by_speed() {
    let rates: Vec<Rate> = (0..64)
        .map(Rate)
        .filter(|rate| rate.mbps().is_some())
        .collect();
    for &bound in &rates {
        let (at_least, at_most) = (
            Query::<PathRecord>::new().at_least(bound),
            Query::<PathRecord>::new().at_most(bound),
        );
        for &rate in &rates {
            let path = PathRecordWire::default().with_rate(rate);
            assert_eq!(
                at_least.matches(&path),
                rate.data_mbps() >= bound.data_mbps(),
                "{rate} at least {bound}"
            );
            assert_eq!(
                at_most.matches(&path),
                rate.data_mbps() <= bound.data_mbps(),
                "{rate} at most {bound}"
            );
        }
    }
    // The code of 5 Gb/s is above that of 10.
    assert_eq!(
        Query::<PathRecord>::new()
            .at_least(Rate::GBPS_10)
            .record()
            .rate(),
        Rate(5)
    );
}

#[test]
fn a_bound_at_the_end_or_unknown_is_still_a_valid_query() {
    assert!(
        Query::<PathRecord>::new()
            .at_least(Mtu::MTU_256)
            .mask()
            .is_empty()
    );
    let unknown = Query::<PathRecord>::new().at_least(Rate(60));
    assert_eq!(
        (
            unknown.value(PathRecord::RATE_SELECTOR),
            unknown.value(PathRecord::RATE)
        ),
        (Some(Selector::Exactly), Some(Rate(60)))
    );
    assert_eq!(unknown.value(PathRecord::MTU), None);
}

#[test]
fn a_later_bound_replaces_an_earlier_even_if_it_allows_everything() {
    fn check<R: Selects<T>, T: Comparable>(base: Query<R>, values: [T; 3]) {
        for earlier in values.map(|value| base.select(Selector::Exactly, value)) {
            for value in values {
                assert_eq!(earlier.at_least(value), base.at_least(value));
                assert_eq!(earlier.at_most(value), base.at_most(value));
            }
            assert_eq!(earlier.at_least(values[0]), base);
            assert_eq!(earlier.at_most(values[2]), base);
        }
    }
    let mtus = [Mtu::MTU_256, Mtu::MTU_1024, Mtu::MTU_4096];
    let path = Query::new().with(PathRecord::DLID, Lid(4));
    check(path.at_least(Rate::GBPS_40), mtus);
    check(path, [Rate::GBPS_2_5, Rate::GBPS_56, Rate::GBPS_2400]);
    check(path, [Timeout(0), Timeout(18), Timeout::MAX]);
    check(Query::<McMemberRecord>::new(), mtus);
    check(Query::<MultiPathRecord>::new(), mtus);
    assert_eq!(path.at_least(Mtu::MTU_4096).at_least(Mtu::MTU_256), path);
}

#[test]
fn with_sends_no_selector() {
    let request = Query::new().with(PathRecord::MTU, Mtu::MTU_2048).get();
    assert_eq!(request.as_bytes()[48..56], 0x2_0000_u64.to_be_bytes());
    assert_eq!(request.as_bytes()[56 + 54], 0x04);
}

fn gid(text: &str) -> Gid {
    text.parse().unwrap()
}

#[test]
fn route_header_fields_are_compared_only_on_a_path_to_a_group() {
    let to_port = PathRecordWire::default().with_dgid(gid("fe80::1"));
    let to_group = to_port.with_dgid(gid("ff12::1"));
    for query in [
        Query::new().with(PathRecord::T_CLASS, 32),
        Query::new().with(PathRecord::HOP_LIMIT, 64),
        Query::new().with(PathRecord::FLOW_LABEL, 7),
        Query::new()
            .with(PathRecord::RAW_TRAFFIC, true)
            .with(PathRecord::P_KEY, PKey(0x8001)),
    ] {
        assert!(query.matches(&to_port), "{query:?}");
        assert!(!query.matches(&to_group), "{query:?}");
        assert!(query.matches(&query.record().with_dgid(to_group.dgid())));
    }
    let reversible = Query::new().with(PathRecord::REVERSIBLE, true);
    assert!(reversible.matches(&to_group) && !reversible.matches(&to_port));
    let second_best = Query::new().with(PathRecord::PREFERENCE, 1);
    assert!(second_best.matches(&to_port));
}

#[test]
fn a_port_is_found_by_each_of_its_lids() {
    let found = |base, lmc| {
        let mut port = PortInfoRecordWire::default().with_endport_lid(Lid(base));
        port.port_info_mut().set_lmc(lmc);
        let query = |lid| Query::new().with(PortInfoRecord::ENDPORT_LID, Lid(lid));
        let lids = (0..300).chain(0xff00..=0xffff);
        Vec::from_iter(lids.filter(|&lid| query(lid).matches(&port)))
    };
    assert_eq!(found(4, 0), [4]);
    assert_eq!(found(4, 2), [4, 5, 6, 7]);
    assert_eq!(found(128, 7), Vec::from_iter(128..256));
    assert_eq!(found(0xfffe, 7), [0xfffe, 0xffff]);
}

#[test]
fn a_port_is_found_by_its_link_local_gid() {
    let port = gid("fec0::5");
    let path = PathRecordWire::default().with_sgid(port).with_dgid(port);
    let member = McMemberRecordWire::default().with_port_gid(port);
    for (name, is_path, is_member) in [
        ("fec0::5", true, true),
        ("fe80::5", true, true),
        ("fe80::6", false, false),
        ("fec1::5", false, true),
    ] {
        for end in [PathRecord::SGID, PathRecord::DGID] {
            assert_eq!(Query::new().with(end, gid(name)).matches(&path), is_path);
        }
        let query = Query::new().with(McMemberRecord::PORT_GID, gid(name));
        assert_eq!(query.matches(&member), is_member);
    }
}

#[test]
fn a_lease_and_the_wildcards_of_a_guid_block_select_nothing() {
    let leased = Query::new().with(ServiceRecord::SERVICE_LEASE, 60);
    assert!(leased.matches(&ServiceRecordWire::default()));

    let block = GuidInfoRecordWire::default()
        .with_lid(Lid(4))
        .with_block_num(1);
    let matches = |lid, number| {
        Query::new()
            .with(GuidInfoRecord::LID, Lid(lid))
            .with(GuidInfoRecord::BLOCK_NUM, number)
            .matches(&block)
    };
    assert!(matches(0, 1) && matches(4, 255));
    assert!(!matches(0, 2) && !matches(5, 255));
}

#[test]
fn selectors_compare_only_when_they_are_in_the_mask() {
    let path = PathRecordWire::default()
        .with_mtu_selector(Selector::Exactly)
        .with_mtu(Mtu::MTU_2048);
    let matches = |selector, mtu| {
        Query::<PathRecord>::new()
            .select(selector, mtu)
            .matches(&path)
    };
    assert!(
        matches(Selector::Exactly, Mtu::MTU_2048) && !matches(Selector::Exactly, Mtu::MTU_1024)
    );
    assert!(matches(Selector::Best, Mtu::MTU_256));
    assert!(
        !matches(Selector::GreaterThan, Mtu::MTU_2048)
            && !matches(Selector::LessThan, Mtu::MTU_2048)
    );
    assert!(
        Query::new()
            .with(PathRecord::MTU, Mtu::MTU_2048)
            .matches(&path)
    );
}

#[test]
fn some_fields_match_more_than_their_equal() {
    let path = PathRecordWire::default()
        .with_p_key(PKey(0x0001))
        .with_reversible(true);
    assert!(
        Query::new()
            .with(PathRecord::P_KEY, PKey(0x8001))
            .with(PathRecord::NUMB_PATH, 4)
            .matches(&path)
    );
    assert!(
        !Query::new()
            .with(PathRecord::P_KEY, PKey(0x8002))
            .matches(&path)
    );
    assert!(
        Query::new()
            .with(PathRecord::REVERSIBLE, false)
            .matches(&path)
    );
    assert!(
        !Query::new()
            .with(PathRecord::REVERSIBLE, true)
            .matches(&path.with_reversible(false))
    );

    let member = McMemberRecordWire::default().with_join_state(JoinState(0b0011));
    assert!(
        Query::new()
            .with(McMemberRecord::JOIN_STATE, JoinState(0b0001))
            .matches(&member)
    );
    assert!(
        !Query::new()
            .with(McMemberRecord::JOIN_STATE, JoinState(0b0101))
            .matches(&member)
    );

    let capabilities = PortInfoRecord::PORT_INFO.then(PortInfo::CAPABILITY_MASK);
    let mut port = PortInfoRecordWire::default();
    capabilities.set(&mut port, PortCapabilities(0x4a));
    let is_sm = Query::new().with(capabilities, PortCapabilities(0x02));
    let request = is_sm
        .with_modifier(PortInfoRecordModifierWire::default().with_capability_subset(true))
        .get_table();
    assert_eq!(request.as_bytes()[20], 0x80);
    assert!(!is_sm.matches(&port));
    assert!(
        Query::new()
            .with(PortInfoRecord::OPTIONS, PortInfoRecordOptions(0x80))
            .matches(&port)
    );
    assert!(
        request
            .view()
            .query::<PortInfoRecord>()
            .unwrap()
            .matches(&port)
    );
}

#[test]
fn an_array_element_is_matched_alone() {
    let query = Query::new().with(ServiceRecord::SERVICE_DATA16.at(1), 7);
    assert_eq!(query.mask().bits(), 1 << 24);
    assert!(
        query.matches(&ServiceRecordWire::default().with_service_data16([1, 7, 1, 1, 1, 1, 1, 1]))
    );
    assert!(
        !query.matches(&ServiceRecordWire::default().with_service_data16([7, 1, 7, 7, 7, 7, 7, 7]))
    );
}

#[test]
fn a_value_too_wide_is_refused() {
    let error = Query::new()
        .try_with(PathRecord::FLOW_LABEL, 1 << 20)
        .unwrap_err();
    assert_eq!(error.field(), "flow_label");
}
