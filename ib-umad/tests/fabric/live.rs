//! On ibsim, beside `ibnetdiscover`, `perfquery` and `ibtracert`.

use std::collections::HashMap;
use std::process::Command;

use fastrand::Rng;
use ib_layout_tests::simulator::{Fabric as Simulated, stdout};
use ib_mad_types::counters::{Amount, Counter};
use ib_umad::Client;
use ib_umad::fabric::{Counters, Fabric, NodePort};
use ib_umad::port::Simulator;

const FAT_TREE: &str = include_str!("../../../tests/data/fabric.net");

fn discover(simulated: &Simulated) -> (Client, Fabric) {
    let mut client = Client::new(Simulator::connect(simulated.socket_name()).unwrap());
    let fabric = Fabric::discover(&mut client).unwrap();
    assert!(fabric.problems().is_empty(), "{:?}", fabric.problems());
    (client, fabric)
}

fn managed() -> Simulated {
    let mut simulated = Simulated::start(FAT_TREE);
    simulated.start_subnet_manager();
    simulated
}

/// A ring of switches with a double link, a cable between two ports of one switch, and two more
/// cables from each node. Every third is entered at a switch.
fn random_topology(seed: u64) -> String {
    let speeds = [
        "1xSDR", "4xDDR", "8xQDR", "4xFDR10", "4xFDR", "12xEDR", "2xHDR",
    ];
    let mut rng = Rng::with_seed(seed);
    let mut kinds = vec![if seed % 3 == 0 { "Switch" } else { "Ca" }];
    let switches = rng.usize(3..30);
    kinds.resize(switches + 1, "Switch");
    kinds.extend(["Ca", "Ca"]);
    let mut cables: Vec<_> = (0..switches).map(|node| (node, node + 1)).collect();
    cables.extend([(switches, 1), (1, 2), (2, 2)]);
    cables.extend((0..2 * kinds.len()).map(|end| (end / 2, rng.usize(1..=switches))));

    let mut ports = vec![Vec::new(); kinds.len()];
    for (a, b) in cables {
        let speed = rng.choice(speeds).unwrap();
        let (at_a, at_b) = (ports[a].len() + 1, ports[b].len() + 1 + usize::from(a == b));
        for (node, port, peer, far) in [(a, at_a, b, at_b), (b, at_b, a, at_a)] {
            let line =
                format!("[{port}] \"n{peer}\"[{far}] # lid 0 lmc 0 \"n{peer}\" lid 0 {speed}\n");
            ports[node].push(line);
        }
    }
    let nodes = kinds.iter().zip(ports).enumerate();
    let nodes = nodes.map(|(index, (kind, ports))| {
        let (count, ports) = (ports.len() + 1, ports.concat());
        format!("vendid=0x2c9\ndevid=0x1003\n{kind} {count} \"n{index}\"\n{ports}\n")
    });
    nodes.collect()
}

/// Compares each node, and each link from both ends.
#[track_caller]
fn agrees_with_ibnetdiscover(simulated: &Simulated) -> Fabric {
    let (_, fabric) = discover(simulated);
    let end = |port: NodePort| format!("{}[{}]", port.node().guid(), port.number());
    let mut ours = Vec::new();
    for node in fabric.nodes() {
        ours.push(format!(
            "{} {} {}",
            node.guid(),
            node.is_switch(),
            node.description()
        ));
    }
    for link in fabric.links() {
        let ([a, b], speed) = (link.ends().map(end), link.active().unwrap());
        ours.extend([format!("{a} {b} {speed}"), format!("{b} {a} {speed}")]);
    }

    let port = |text: &str| text[..=text.find(']').unwrap()].to_owned();
    let (mut theirs, mut here) = (Vec::new(), String::new());
    for line in simulated.run("ibnetdiscover --timeout 20000").lines() {
        let [start, id, middle, name, rest] = line.split('"').collect::<Vec<_>>()[..] else {
            continue;
        };
        let guid = format!("0x{}", &id[2..]);
        if start.starts_with('[') {
            let speed = rest.split_whitespace().nth(2).unwrap();
            theirs.push(format!(
                "{here}{} {guid}{} {speed}",
                port(start),
                port(middle)
            ));
        } else {
            theirs.push(format!("{guid} {} {name}", start.starts_with("Switch")));
            here = guid;
        }
    }
    ours.sort();
    theirs.sort();
    assert_eq!(ours, theirs);
    fabric
}

#[test]
#[ignore = "needs ibsim and infiniband-diags"]
fn discovery_equals_ibnetdiscover() {
    for seed in 0..12 {
        agrees_with_ibnetdiscover(&Simulated::start(&random_topology(seed)));
    }
    let mut simulated = Simulated::start(FAT_TREE);
    assert_eq!(agrees_with_ibnetdiscover(&simulated).links().count(), 12);
    simulated.console("Unlink \"leaf2\"[4]");
    assert_eq!(agrees_with_ibnetdiscover(&simulated).links().count(), 11);

    let mut pair = Simulated::start("Ca 1 \"a\"\n[1] \"b\"[1]\n\nCa 1 \"b\"\n[1] \"a\"[1]\n");
    assert_eq!(agrees_with_ibnetdiscover(&pair).nodes().len(), 2);
    pair.console("Unlink \"a\"[1]");
    assert_eq!(agrees_with_ibnetdiscover(&pair).nodes().len(), 1);
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn counters_equal_perfquery() {
    let mut simulated = managed();
    let (mut client, fabric) = discover(&simulated);
    let mut counters = Counters::new(&fabric);
    counters.sweep(&mut client).unwrap();
    assert_eq!(counters.ports().len(), 24);
    assert!(counters.ports().iter().all(|port| port.unread().is_none()));

    let leaf = fabric.nodes_named("leaf1").next().unwrap();
    let index = (counters.ports().iter())
        .position(|port| (port.node_guid(), port.number()) == (leaf.guid(), 2))
        .unwrap();
    let promised = counters.ports()[index].support().unwrap().counters();
    for (value, counter) in (1u64..).zip(promised.iter()) {
        let set = "PerformanceSet \"leaf1\"[2] PortCounters";
        simulated.console(&format!("{set}.{counter}={value}"));
        simulated.console(&format!("{set}Extended.{counter}={}", value << 40));
    }

    // The sweep itself adds to this port's traffic, so perfquery reads before and after it.
    let perfquery = || -> HashMap<String, u64> {
        let dump = |option| simulated.run(&format!("perfquery{option} {} 2", leaf.lid().unwrap()));
        let dumps = ["", " -x"].map(dump).concat();
        (dumps.lines().filter_map(|line| line.split_once(':')))
            .filter_map(|(name, value)| Some((name.into(), value.trim_matches('.').parse().ok()?)))
            .collect()
    };
    let before = perfquery();
    counters.sweep(&mut client).unwrap();
    let after = perfquery();
    let port = &counters.ports()[index];
    let ours = port.reading().unwrap().0.since_clear();
    assert_eq!(ours.iter().count(), 21);
    for (counter, amount) in ours.iter() {
        let theirs = before[counter.name()]..=after[counter.name()];
        assert!(
            theirs.contains(&amount.lower_bound().unwrap()),
            "{counter} {amount} {theirs:?}"
        );
    }
    let total = port.totals().unwrap().counts().get(Counter::SymbolErrors);
    assert_eq!(total, Some(Amount::Exact(1)));
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn routes_equal_ibtracert() {
    let simulated = managed();
    let (mut client, fabric) = discover(&simulated);
    let lids: Vec<_> = fabric.nodes().map(|node| node.lid().unwrap()).collect();
    for (&from, &to) in lids
        .iter()
        .step_by(3)
        .flat_map(|a| lids.iter().map(move |b| (a, b)))
    {
        let route = fabric.trace(&mut client, from, to).unwrap();
        assert!(route.arrives(), "{route:?}");
        let ours = route.hops().iter().map(|link| {
            let [exit, entry] = link.ends();
            format!(
                "[{}] -> {{{}}}[{}]",
                exit.number(),
                entry.guid().unwrap(),
                entry.number()
            )
        });
        let said = simulated.run(&format!("ibtracert -t 20000 -n {from} {to}"));
        let theirs: Vec<_> = said.lines().filter(|line| line.starts_with('[')).collect();
        assert_eq!(ours.collect::<Vec<_>>(), theirs, "{said}");
    }
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn the_examples_run() {
    let simulated = managed();
    let run = |line: &str| {
        stdout(
            Command::new(env!("CARGO"))
                .args(["run", "--quiet", "--package=ib-umad", "--example"])
                .args(line.split(' '))
                .env("IBSIM_SOCKNAME", simulated.socket_name()),
        )
    };
    assert_eq!(run("discover").lines().count(), 10 + 12);
    assert_eq!(
        run("counters -- -n 1 -i 0.01").matches(" sent ").count(),
        24
    );
    assert!(run("trace 1 5").contains("the packet arrives at"));
}
