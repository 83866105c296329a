//! Discovery, counters and routes. The input is options, a fabric, and the damage to its replies.
//!
//! Any result must agree with itself. With no damage and no twins, it must also agree with the fabric.

use std::collections::BTreeSet;

use ib_layout_fuzz::assert_printable;
use ib_layout_fuzz::port::ScriptedPort;
use ib_mad_types::counters::Amount;
use ib_mad_types::{Guid, Lid};
use ib_umad::fabric::{Counters, Discovery, Fabric, Node, NodePort, Progress, Route, RouteEnd};

use crate::net::{End, Net, WORDS_PER_READING};

/// A triangle of switches with hosts, from a host and from a switch, and with damage to each reply in turn.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for first in [0, 0x11] {
        let nodes = [first, 0, 0x27, 0, 0x31, 0, 0x23, 0, 4, 0, 2, 0];
        let cables = [
            0x01, 0x11, 0x12, 0x21, 0x13, 0x31, 0x22, 0x32, 0x23, 0x41, 0x33, 0x52, 0x34, 0x42,
        ];
        let mut sound = [&[3, 10, 42][..], &nodes, &cables].concat();
        sound.resize(3 + Net::SIZE, 0);
        seeds.extend(
            (0..100)
                .step_by(3)
                .map(|passing| [&sound[..], &[passing, 5, 64 + passing % 40, 1]].concat()),
        );
        seeds.push(sound);
    }
    seeds
}

pub fn run(input: &[u8]) {
    let Some((&[options, from, to], rest)) = input.split_first_chunk() else {
        return;
    };
    let Some((description, script)) = rest.split_first_chunk() else {
        return;
    };
    let net = Net::new(description);
    let mut agents = net.clone();
    let port = ScriptedPort::new(script, move |to, request| agents.answer(to, request));
    let is_sound = || !net.has_twins() && !port.state().has_done_damage;
    let mut client = port.client(usize::from(options % 8));

    let mut progress = Progress::default();
    let discovery = Discovery::new().probe_both_ends(options & 8 != 0);
    let Ok(fabric) = discovery.on_progress(|now| progress = now).run(&mut client) else {
        return assert!(!is_sound());
    };
    check_model(&fabric);
    assert_eq!(
        (progress.nodes, progress.links),
        (fabric.nodes().len(), fabric.links().count())
    );
    if is_sound() {
        assert!(fabric.problems().is_empty(), "{fabric:?}");
        let ends: BTreeSet<_> = fabric
            .links()
            .flat_map(|link| link.ends())
            .map(end_of)
            .collect();
        assert_eq!(ends, net.reachable_ends());
        for [near, far] in fabric.links().map(|link| link.ends()) {
            assert_eq!(net.cables[&end_of(near)], end_of(far));
            assert_eq!(
                [near.lid(), far.lid()],
                [near, far].map(|port| Some(net.lid(end_of(port))))
            );
        }
    }

    let route = fabric
        .trace(&mut client, Lid(from.into()), Lid(to.into()))
        .unwrap();
    check_route(&fabric, &route, Lid(to.into()));
    if is_sound() {
        for (node, number) in route.hops().iter().map(|hop| end_of(hop.ends()[0])) {
            assert!(!net.devices[node].is_switch || net.devices[node].exit == number);
        }
    }

    let mut counters = Counters::new(&fabric);
    counters.sweep(&mut client).unwrap();
    if options & 16 != 0 {
        counters.follow(&Fabric::discover(&mut client).unwrap_or(fabric));
    }
    counters.sweep(&mut client).unwrap();
    for port in counters.ports() {
        assert!(
            port.reading().is_some() || port.unread().is_some(),
            "{port:?}"
        );
        assert!(port.interval().is_none() || port.totals().is_some());
        port.unread().into_iter().for_each(assert_printable);
        if is_sound() {
            let sent = port.interval().and_then(|(counts, _)| counts.xmit_bytes());
            assert_eq!(sent, Some(Amount::Exact(4 * u64::from(WORDS_PER_READING))));
        }
    }
    assert_eq!(client.pending(), 0);
}

fn end_of(port: NodePort<'_>) -> End {
    let Guid(guid) = port.node().guid();
    ((guid - Net::guid(0).0) as usize, port.number())
}

fn check_model(fabric: &Fabric) {
    fabric.problems().iter().for_each(assert_printable);
    for node in fabric.nodes() {
        assert_eq!(fabric.node_by_guid(node.guid()), Some(node));
        assert_printable(node);
    }
    for port in fabric.nodes().flat_map(Node::ports) {
        assert!(
            port.peer().is_none_or(|peer| peer.peer() == Some(port)),
            "{fabric:?}"
        );
        assert!(
            port.lid()
                .is_none_or(|lid| fabric.port_by_lid(lid).is_some())
        );
        assert!(
            port.guid()
                .is_none_or(|guid| fabric.port_by_guid(guid).is_some())
        );
        let links = fabric.links().filter(|link| link.ends().contains(&port));
        assert!(port.peer().is_none() || links.count() == 1, "{fabric:?}");
    }
    for link in fabric.links() {
        assert!(!link.is_degraded() || link.active() != link.possible());
    }
}

fn check_route(fabric: &Fabric, route: &Route<'_>, to: Lid) {
    assert_printable(route.end());
    assert!(route.hops().len() <= fabric.nodes().len());
    for pair in route.hops().windows(2) {
        assert_eq!(pair[0].ends()[1].node(), pair[1].ends()[0].node());
    }
    if let RouteEnd::Arrived { port, .. } = route.end() {
        assert_eq!(port.lid().unwrap().0 >> port.lmc(), to.0 >> port.lmc());
    }
}
