//! Where a request goes, and from where its reply may come.

use ib_mad_types::class::{Class, PerfMgt, Subn};
use ib_mad_types::common::MgmtClass;
use ib_mad_types::pma::PortCounters;
use ib_mad_types::sa::{NodeRecord, PathRecord, PathRecordWire, Query};
use ib_mad_types::smp::{NodeInfo, PortInfoWire, PortState};
use ib_mad_types::{Gid, Guid, Lid, MadView, PKey, Qpn, ServiceLevel};
use ib_umad::client::Options;
use ib_umad::port::{Address, GlobalRoute, LinkLayer, LocalPort, PortError};
use ib_umad::{Error, Target};

use crate::machine::Bench;
use crate::{SM_LID, elsewhere, local, redirect};

fn gid(text: &str) -> Gid {
    text.parse().unwrap()
}

fn bench_with(change: impl FnOnce(&mut LocalPort)) -> Bench {
    let mut port = local();
    change(&mut port);
    Bench::on(port, Options::default().with_retries(0))
}

fn roce() -> Bench {
    bench_with(|port| port.link_layer = LinkLayer::Ethernet)
}

fn refusal(bench: &mut Bench, target: impl Into<Target>, request: impl AsRef<[u8]>) -> Error {
    bench.requester.submit(target, request).unwrap();
    bench.result().unwrap_err()
}

/// A path to LID 40, whose GID is fd00::9.
fn path() -> PathRecordWire {
    PathRecordWire::default()
        .with_dgid(gid("fd00::9"))
        .with_dlid(Lid(40))
        .with_slid(Lid(8))
        .with_sl(ServiceLevel(5))
        .with_p_key(PKey::DEFAULT)
}

/// Submits a request to fd00::9, and answers the query for its path.
fn look_up(bench: &mut Bench, request: impl AsRef<[u8]>, path: PathRecordWire) {
    let (sa, query) = bench.ask(gid("fd00::9"), request);
    let query = MadView::parse(&query).unwrap();
    assert!(sa.lid == SM_LID && query.is::<PathRecord>());
    let reply = query.reply().unwrap().with_attribute(&path).unwrap();
    assert!(bench.deliver(sa, reply.as_bytes()));
}

#[test]
fn a_path_of_several_hops_takes_a_global_route() {
    let mut route = GlobalRoute::new(gid("fd00::9"));
    (route.hop_limit, route.traffic_class, route.flow_label) = (2, 7, 0x12345);
    for (hops, grh) in [(0, None), (1, None), (2, Some(route))] {
        let mut bench = Bench::new();
        let mut path = path().with_hop_limit(hops).with_t_class(7);
        path.try_set_flow_label(0x12345).unwrap();
        look_up(&mut bench, PerfMgt::get::<PortCounters>(), path);
        let (to, _) = bench.sent();
        assert_eq!((to.lid, to.grh), (Lid(40), grh));
    }
}

#[test]
fn a_request_leaves_from_the_lid_that_its_path_names() {
    let mut bench = bench_with(|port| port.lmc = 2);
    look_up(
        &mut bench,
        PerfMgt::get::<PortCounters>(),
        path().with_slid(Lid(10)),
    );
    assert_eq!(bench.sent().0.path_bits, 2);
}

#[test]
fn an_smp_takes_only_the_lid_of_its_path_and_stays_in_the_subnet() {
    let (mut bench, get) = (Bench::new(), Subn::get::<NodeInfo>());
    look_up(&mut bench, get, path().with_hop_limit(2));
    assert!(matches!(bench.result(), Err(Error::WrongTarget { .. })));
    look_up(&mut bench, get, path());
    assert_eq!(
        bench.sent().0,
        Address::new(Lid(40), MgmtClass::SUBN_LID_ROUTED)
    );
}

#[test]
fn a_path_to_no_port_or_another_is_no_path() {
    for path in [path().with_dlid(Lid(0)), path().with_dgid(gid("fd00::a"))] {
        let mut bench = Bench::new();
        look_up(&mut bench, PerfMgt::get::<PortCounters>(), path);
        assert!(matches!(bench.result(), Err(Error::NoPath { .. })));
    }
}

#[test]
fn the_partition_stays_if_the_path_names_none_or_the_port_lists_none() {
    for (p_keys, p_key, index) in [(local().p_keys, PKey(0), 1), (vec![], PKey(0x8006), 0)] {
        let mut bench = bench_with(|port| port.p_keys = p_keys);
        look_up(
            &mut bench,
            PerfMgt::get::<PortCounters>(),
            path().with_p_key(p_key),
        );
        assert_eq!(bench.sent().0.p_key_index, index);
    }
}

#[test]
fn at_most_4096_paths_are_remembered() {
    let mut bench = Bench::new();
    for guid in 1..=4097 {
        let query = bench.counters(Guid(guid));
        bench.give_path(query, PKey::DEFAULT);
        let request = bench.sent();
        assert!(bench.answer(request));
        if guid == 4096 {
            assert_eq!(bench.counters(Guid(1)).0.lid, Lid(40));
        }
    }
    assert_eq!(bench.counters(Guid(1)).0.lid, SM_LID);
}

#[test]
fn a_redirection_to_a_gid_is_remembered_only_once_that_answers() {
    let mut bench = Bench::new();
    let (to, request) = bench.counters(Lid(4));
    let info = elsewhere(Lid(0)).with_redirect_gid(gid("fe80::9"));
    bench.deliver(to, &redirect(&request, &info));
    let query = bench.sent();
    bench.give_path(query, PKey::DEFAULT);
    let moved = bench.sent();
    assert_eq!(bench.counters(Lid(4)).0, to);
    assert!(bench.answer(moved));
    assert_eq!(bench.counters(Lid(4)).0.lid, Lid(40));
}

#[test]
fn a_redirection_gives_the_global_route_but_for_the_local_gid() {
    let mut route = GlobalRoute::new(gid("fd00::2"));
    route.gid_index = 3;
    let mut bench = roce();
    let first = Address::new(Lid(0), PerfMgt::ID.mgmt_class()).with_grh(route);
    let (to, request) = bench.counters(first);
    let mut info = elsewhere(Lid(0))
        .with_redirect_gid(gid("fd00::9"))
        .with_redirect_tc(7);
    info.try_set_redirect_fl(0x12345).unwrap();
    bench.deliver(to, &redirect(&request, &info));
    (route.gid, route.traffic_class, route.flow_label) = (gid("fd00::9"), 7, 0x12345);
    assert_eq!(bench.sent().0.grh, Some(route));
}

#[test]
fn a_redirection_to_queue_pair_0_or_to_a_group_is_not_followed() {
    let info = elsewhere(Lid(50));
    for info in [
        info.with_redirect_qp(Qpn(0)),
        info.with_redirect_gid(gid("ff12::1")),
    ] {
        let mut bench = Bench::new();
        let (to, request) = bench.counters(Lid(4));
        bench.deliver(to, &redirect(&request, &info));
        assert!(bench.result().unwrap().view().status().is_redirect());
    }
}

#[test]
fn a_routed_reply_is_matched_by_its_guid_whatever_its_prefix_and_lid() {
    let at = |lid, text| {
        Address::new(Lid(lid), PerfMgt::ID.mgmt_class()).with_grh(GlobalRoute::new(gid(text)))
    };
    let mut bench = Bench::new();
    let (_, request) = bench.counters(at(40, "fd00::9"));
    assert!(!bench.answer((at(40, "fd00::a"), request.clone())));
    assert!(bench.answer((at(41, "fe80::9"), request)));
}

#[test]
fn on_roce_a_reply_needs_a_gid_and_there_are_no_smps() {
    let mut bench = roce();
    let (mut from, request) = bench.counters(gid("fd00::2"));
    from.grh = None;
    assert!(!bench.answer((from, request)));
    let error = refusal(&mut bench, gid("fd00::2"), Subn::get::<NodeInfo>());
    assert!(error.to_string().ends_with("RoCE has no subnet management"));
}

#[test]
fn a_port_may_answer_from_the_lid_that_it_is_given() {
    for (given, from, accepted) in [
        (20, 20, true),
        (20, 4, true),
        (20, 21, false),
        (0, 0, false),
    ] {
        let mut bench = Bench::new();
        let set = Subn::set(&PortInfoWire::default().with_lid(Lid(given)));
        let (mut source, request) = bench.ask(Lid(4), set);
        source.lid = Lid(from);
        assert_eq!(bench.answer((source, request)), accepted, "{given} {from}");
    }
}

#[test]
fn an_address_given_for_the_sa_serves_its_class_alone() {
    let sa = Address::new(Lid(60), MgmtClass::SUBN_ADM);
    let mut bench = Bench::on(local(), Options::default().with_sa(sa));
    assert_eq!(
        bench.ask(Target::Sa, Query::<NodeRecord>::new().get()).0,
        sa
    );
    assert_eq!(bench.counters(Target::Sa).0.lid, SM_LID);
}

#[test]
fn a_port_that_is_down_sends_only_an_smp_to_an_exact_address() {
    let mut bench = bench_with(|port| port.state = PortState::DOWN);
    let (smp, exact) = (
        Subn::get::<NodeInfo>(),
        Address::new(Lid(4), MgmtClass::SUBN_LID_ROUTED),
    );
    for error in [
        refusal(&mut bench, Lid(4), smp),
        refusal(&mut bench, exact, PerfMgt::get::<PortCounters>()),
    ] {
        assert!(matches!(error, Error::Port(PortError::Down { .. })));
    }
    assert_eq!(bench.ask(exact, smp).0, exact);
}

#[test]
fn silence_on_a_port_with_no_manager_is_blamed_on_that_unless_it_was_an_smp() {
    let mut bench = bench_with(|port| port.state = PortState::INITIALIZE);
    bench.counters(Lid(4));
    bench.wait();
    assert!(matches!(bench.result(), Err(Error::NoSubnetManager { .. })));
    bench.ask(Lid(4), Subn::get::<NodeInfo>());
    bench.wait();
    assert!(matches!(bench.result(), Err(Error::Timeout { .. })));
}
