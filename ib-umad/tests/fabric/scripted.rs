//! Fabrics that misbehave in ways that ibsim cannot.

use ib_mad_types::class::{Class, Subn};
use ib_mad_types::counters::{Amount, Counter};
use ib_mad_types::pma::PortCountersExtended;
use ib_mad_types::smp::*;
use ib_mad_types::{GidPrefix, Guid, Lid};
use ib_umad::fabric::{Counters, Discovery, Fabric, Problem, Progress, RouteEnd, Unread};

use crate::fake::Fake;

/// A host, then a triangle of switches, the last two with a host each.
fn triangle() -> Fake {
    let cables = [
        ((0, 1), (1, 1)),
        ((1, 2), (2, 1)),
        ((1, 3), (3, 1)),
        ((2, 2), (3, 2)),
        ((2, 3), (4, 1)),
        ((3, 3), (5, 2)),
    ];
    Fake::new("HSSSHH", &cables)
}

fn discover(fake: &Fake) -> Fabric {
    Fabric::discover(&mut fake.client()).unwrap()
}

fn size(fabric: &Fabric) -> (usize, usize) {
    (fabric.nodes().len(), fabric.links().count())
}

fn problems(fabric: &Fabric) -> Vec<String> {
    fabric.problems().iter().map(Problem::to_string).collect()
}

#[test]
fn a_loop_is_walked_once_and_can_be_searched() {
    let (fake, mut last) = (triangle(), Progress::default());
    let discovery = Discovery::new().on_progress(|progress| last = progress);
    let fabric = discovery.run(&mut fake.client()).unwrap();
    assert_eq!((size(&fabric), problems(&fabric)), ((6, 6), vec![]));
    assert_eq!((last.nodes, last.links), (6, 6));
    assert_eq!(last.requests, fake.net().requests);

    let port = fabric.port_by_guid(Guid(2 << 32 | 6)).unwrap();
    assert_eq!(port.path().to_string(), "0,1,3,3");
    assert_eq!(port.to_string(), r#"0x0000000000000006 "n5 \u{1b}[2J"[2]"#);
    assert_eq!(fabric.node_by_guid(Guid(6)), Some(port.node()));
    assert_eq!(fabric.node_by_guid(Guid(2 << 32 | 6)), Some(port.node()));
    assert!(fabric.nodes_named(" N5").eq([port.node()]));
    assert_eq!(fabric.nodes_named("n").count(), 0);
    for lid in 0..40 {
        let owner = fabric.port_by_lid(Lid(lid)).map(|port| port.node().guid());
        assert_eq!(
            owner,
            (4..28).contains(&lid).then_some(Guid(u64::from(lid / 4)))
        );
    }
}

#[test]
fn discovery_and_sweeps_leave_the_program_its_own_results() {
    let mut client = triangle().client();
    client.set_options(client.options().with_max_pending(1));
    let submitted = client.submit(Lid(8), Subn::get::<NodeInfo>()).unwrap();
    let fabric = Fabric::discover(&mut client).unwrap();
    assert_eq!(size(&fabric), (6, 6));
    Counters::new(&fabric).sweep(&mut client).unwrap();

    let (ticket, reply) = client.next_result().unwrap().unwrap();
    let guid = reply.unwrap().attribute::<NodeInfo>().unwrap().node_guid();
    assert_eq!((ticket, guid, client.pending()), (submitted, Guid(2), 0));
}

#[test]
fn a_silent_node_is_reported_and_the_rest_is_found() {
    let fake = triangle();
    fake.net().nodes[4].is_silent = true;
    let fabric = discover(&fake);
    assert_eq!(size(&fabric), (5, 5));
    let [Problem::Unreachable { path, .. }] = fabric.problems() else {
        panic!("{fabric:?}");
    };
    assert_eq!(path.hops(), [1, 2, 3]);
}

#[test]
fn duplicate_guids_and_lids_are_reported() {
    let fake = triangle();
    fake.net().nodes[3].guid = Guid(3);
    let twins = "the nodes at 0,1,2 and 0,1,3 both have GUID 0x0000000000000003";
    assert_eq!(problems(&discover(&fake))[0], twins);

    let fake = triangle();
    fake.net().nodes[5].port.set_lid(Lid(20));
    let twins = "the ports at 0,1,2,3 and 0,1,3,3 both have LID 20";
    assert_eq!(problems(&discover(&fake)), [twins]);
}

#[test]
fn a_twin_that_looks_like_a_second_link_is_found_out() {
    // The twin, node 3, is entered by port 2, where node 2 has a host or nothing.
    let cables = [
        ((0, 1), (1, 1)),
        ((1, 2), (2, 1)),
        ((1, 3), (3, 2)),
        ((2, 2), (4, 1)),
    ];
    for count in [3, 4] {
        let fake = Fake::new("HSSSH", &cables[..count]);
        fake.net().nodes[3].guid = Guid(3);
        let fabric = discover(&fake);
        assert_eq!(size(&fabric), (count, count - 1));
        assert!(matches!(fabric.problems(), [Problem::DuplicateGuid { .. }]));
    }
}

#[test]
fn only_probing_both_ends_finds_a_twin_with_a_switch_behind_the_same_port() {
    // The twins are nodes 2 and 3, and both have a cable in port 2.
    let cables = [
        ((0, 1), (1, 1)),
        ((1, 2), (2, 1)),
        ((1, 3), (3, 2)),
        ((2, 2), (4, 3)),
    ];
    let run = |both| {
        let fake = Fake::new("HSSSS", &cables);
        fake.net().nodes[3].guid = Guid(3);
        let mut client = fake.client();
        // So a switch's links are known before its ports are read, as in a large fabric.
        client.set_options(client.options().with_max_pending(1));
        let fabric = Discovery::new()
            .probe_both_ends(both)
            .run(&mut client)
            .unwrap();
        (fabric.node_by_guid(Guid(5)).is_some(), problems(&fabric))
    };
    assert_eq!(run(false), (false, vec![]));
    let twins = "the nodes at 0,1,3 and 0,1,2 both have GUID 0x0000000000000003";
    assert_eq!(run(true), (true, vec![twins.into()]));
}

#[test]
fn a_description_or_port_that_cannot_be_read_is_reported() {
    let fake = Fake::new("HS", &[((0, 1), (1, 1))]);
    fake.net().hook = Some(Box::new(|_, mad| {
        let is_port_5 = mad.modifier::<PortInfo>().is_ok_and(|it| it.port() == 5);
        let is_local = mad.directed_path().unwrap().hops().is_empty();
        is_local || !(is_port_5 || mad.is::<NodeDescription>())
    }));
    let fabric = discover(&fake);
    let mut unread = Vec::from_iter(fabric.problems().iter().map(|problem| match problem {
        Problem::Unread { guid, port, .. } => (*guid, *port),
        other => panic!("{other}"),
    }));
    unread.sort();
    assert_eq!(unread, [(Guid(2), None), (Guid(2), Some(5))]);
    let switch = fabric.node_by_guid(Guid(2)).unwrap();
    assert_eq!(switch.description().as_bytes(), b"");
    let without_info = switch.ports().filter(|port| port.info().is_none());
    assert!(without_info.eq(switch.port(5)));
}

#[test]
fn end_ports_have_the_gids() {
    let fake = Fake::new("HS", &[((0, 1), (1, 1))]);
    for device in &mut fake.net().nodes {
        device.port.set_gid_prefix(GidPrefix(0xfec0 << 48));
    }
    let fabric = discover(&fake);
    let ports = fabric.nodes().flat_map(|node| node.end_ports());
    let gid = |text: &str| text.parse().ok();
    assert_eq!(
        Vec::from_iter(ports.map(|port| (port.number(), port.gid()))),
        [(1, gid("fec0::1:0:1")), (2, None), (0, gid("fec0::2"))]
    );
    let [_, switch_port] = fabric.links().next().unwrap().ends();
    assert_eq!(switch_port.gid(), gid("fec0::2"));
}

#[test]
fn a_sweep_counts_every_port_and_says_why_it_gave_one_up() {
    let fake = triangle();
    fake.net().nodes[0].port.set_lid(Lid(0));
    fake.net().nodes[5].port.set_lid(Lid(20));
    let fabric = discover(&fake);
    fake.net().nodes[1].is_silent = true;
    let (mut counters, mut reports) = (Counters::new(&fabric), Vec::new());
    counters
        .sweep_with_progress(&mut fake.client(), |done| reports.push(done))
        .unwrap();
    assert_eq!(reports, Vec::from_iter(6..=12));
    for port in counters.ports() {
        let found = port.in_fabric(&fabric).unwrap();
        assert_eq!(found.number(), port.number());
        match (found.node().guid().0, port.unread()) {
            (1, Some(Unread::NoLid)) | (2, Some(Unread::Failed(_))) => {}
            (3 | 4, None) | (5 | 6, Some(Unread::DuplicateLid)) => {}
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_chain_of_70_switches_is_followed_for_63_hops() {
    let cables: Vec<_> = (0..69).map(|n| ((n, 2), (n + 1, 1))).collect();
    let fabric = discover(&Fake::new(&"S".repeat(70), &cables));
    assert_eq!(size(&fabric), (64, 63));
    assert!(matches!(
        fabric.problems(),
        [Problem::TooFar { port: 2, .. }]
    ));
}

#[test]
fn cables_swapped_at_any_moment_leave_a_sound_model() {
    let mut noticed = 0;
    for moment in 1..50 {
        let fake = triangle();
        fake.net().hook = Some(Box::new(move |net, _| {
            if net.requests == moment {
                for (a, b) in [((1, 2), (3, 2)), ((2, 2), (2, 1))] {
                    net.cables.extend([(a, b), (b, a)]);
                }
            }
            true
        }));
        let fabric = discover(&fake);
        for [near, far] in fabric.links().map(|link| link.ends()) {
            assert_eq!((near.peer(), far.peer()), (Some(far), Some(near)));
        }
        let is_change = |problem: &Problem| matches!(problem, Problem::Changed { .. });
        noticed += usize::from(fabric.problems().iter().any(is_change));
    }
    assert!(noticed > 0);
}

#[test]
fn a_speed_is_possible_if_both_ends_vouch_for_it() {
    for (capable, possible) in [(1, "4xQDR"), (2, "4xEDR")] {
        let fake = Fake::new("HS", &[((0, 1), (1, 1))]);
        for (index, device) in fake.net().nodes.iter_mut().enumerate() {
            let port = &mut device.port;
            port.set_link_speed_ext_supported(LinkSpeedExtSupported::EDR);
            if index < capable {
                port.set_capability_mask(PortCapabilities::EXTENDED_SPEEDS);
            }
        }
        let fabric = discover(&fake);
        let link = fabric.links().next().unwrap();
        assert_eq!(link.active(), "4xQDR".parse().ok());
        assert_eq!(link.possible(), possible.parse().ok());
        assert_eq!(link.is_degraded(), capable == 2);
    }
}

#[test]
fn sweeps_ask_capabilities_once_and_make_up_for_a_loss() {
    let fake = Fake::new("HS", &[((0, 1), (1, 1))]);
    let (mut client, fabric) = (fake.client(), discover(&fake));
    let mut counters = Counters::new(&fabric);
    let mut sweep = |counters: &mut Counters, words: u64| {
        fake.net().nodes[1].words_sent = (1 << 40) + words;
        fake.net().requests = 0;
        counters.sweep(&mut client).unwrap();
        let total = counters.ports()[1].totals().unwrap().counts();
        (fake.net().requests, total.get(Counter::XmitData).unwrap())
    };
    assert_eq!(sweep(&mut counters, 0), (5, Amount::Exact(0)));
    assert_eq!(sweep(&mut counters, 7), (3, Amount::Exact(7)));
    let (counts, _) = counters.ports()[1].interval().unwrap();
    assert_eq!(counts.xmit_bytes(), Some(Amount::Exact(28)));

    fake.net().hook = Some(Box::new(|_, mad| !mad.is::<PortCountersExtended>()));
    assert_eq!(sweep(&mut counters, 9).1, Amount::AtLeast(7));
    assert!(matches!(
        counters.ports()[1].unread(),
        Some(Unread::Failed(_))
    ));
    assert!(counters.ports()[0].unread().is_none());

    fake.net().hook = None;
    counters.follow(&discover(&fake));
    assert_eq!(sweep(&mut counters, 20), (3, Amount::Exact(20)));
}

#[test]
fn each_way_that_a_route_can_end_is_named() {
    let fake = triangle();
    let (mut client, fabric) = (fake.client(), discover(&fake));
    let mut trace = |exits: [u8; 3], to, hops| {
        for (device, exit) in fake.net().nodes[1..].iter_mut().zip(exits) {
            device.exit = exit;
        }
        let route = fabric.trace(&mut client, Lid(4), Lid(to)).unwrap();
        assert_eq!(route.hops().len(), hops, "{route:?}");
        route
    };
    assert!(trace([2, 2, 3], 25, 4).arrives());
    assert!(trace([2, 0, 0], 12, 2).arrives());
    assert!(matches!(
        trace([2, 2, 1], 25, 4).end(),
        RouteEnd::Loop { .. }
    ));
    assert!(matches!(
        trace([2, 3, 3], 25, 3).end(),
        RouteEnd::WrongPort { .. }
    ));
    assert!(matches!(
        trace([2, 255, 3], 25, 2).end(),
        RouteEnd::NoRoute { .. }
    ));
    assert!(matches!(
        trace([2, 2, 3], 101, 1).end(),
        RouteEnd::NoRoute { .. }
    ));
    assert!(matches!(
        trace([7, 2, 3], 25, 1).end(),
        RouteEnd::DeadLink { .. }
    ));
    assert!(matches!(
        trace([9, 2, 3], 25, 1).end(),
        RouteEnd::NoSuchPort { number: 9, .. }
    ));
    fake.net().nodes[2].is_silent = true;
    assert!(matches!(
        trace([2, 2, 3], 25, 2).end(),
        RouteEnd::Unread { .. }
    ));
}
