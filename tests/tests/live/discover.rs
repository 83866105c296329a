//! `discover` against `ibnetdiscover`, with no subnet manager.

use std::fmt::Write;

use fastrand::Rng;
use ib_layout_tests::simulator::Fabric;

use crate::{FABRIC, examples};

fn node(guid: &str, kind: &str, description: &str) -> String {
    format!("node {guid} {kind} {description}")
}

fn link(mut ends: [&str; 2], width_and_speed: &str) -> String {
    ends.sort_unstable();
    format!("link {} {} {width_and_speed}", ends[0], ends[1])
}

/// The nodes and links that `discover` printed, sorted. Any printed twice are here twice.
fn ours(output: &str) -> Vec<String> {
    let facts = output.lines().map(
        |line| match line.split([' ', ',']).collect::<Vec<_>>()[..] {
            ["link", a, b, speed, ..] => link([a, b], speed),
            ["node", guid, ..] => {
                let (start, description) = line.split_once(" \"").unwrap();
                let kind = start.split_once(guid).unwrap().1.trim();
                node(guid, kind, description.strip_suffix('"').unwrap())
            }
            _ => panic!("{line}"),
        },
    );
    let mut facts: Vec<_> = facts.collect();
    facts.sort();
    facts
}

/// The same from `ibnetdiscover`, which gives each link from both ends.
fn theirs(fabric: &Fabric) -> Vec<String> {
    let port = |text: &str| text[..=text.find(']').unwrap()].to_owned();
    let (mut facts, mut here) = (Vec::new(), String::new());
    for line in fabric.run("ibnetdiscover --timeout 20000").lines() {
        let [start, id, middle, description, end] = line.split('"').collect::<Vec<_>>()[..] else {
            continue;
        };
        let guid = format!("0x{}", &id[2..]);
        let kind = match start.split('\t').next().unwrap() {
            "Switch" => "Switch",
            "Ca" => "Channel Adapter",
            "Rt" => "Router",
            _ => {
                let ends = [here.clone() + &port(start), guid + &port(middle)];
                facts.push(link(
                    [&ends[0], &ends[1]],
                    end.split_whitespace().nth(2).unwrap(),
                ));
                continue;
            }
        };
        facts.push(node(&guid, kind, description));
        here = guid;
    }
    facts.sort();
    facts.dedup();
    facts
}

#[track_caller]
fn agrees(fabric: &Fabric, nodes: usize, links: usize) {
    let found = ours(&examples::run(fabric, "discover"));
    assert_eq!(found, theirs(fabric));
    let count = |kind| found.iter().filter(|fact| fact.starts_with(kind)).count();
    assert_eq!((count("node"), count("link")), (nodes, links));
}

/// Nodes of these kinds, joined by cables that each take the next free port at either end.
fn topology(kinds: &[&str], cables: &[(usize, usize, &str)]) -> String {
    let mut ports = vec![Vec::new(); kinds.len()];
    for &(a, b, speed) in cables {
        let port_a = ports[a].len() + 1;
        let port_b = ports[b].len() + 1 + usize::from(a == b);
        ports[a].push((b, port_b, speed));
        ports[b].push((a, port_a, speed));
    }
    let mut text = String::new();
    for (index, (kind, ports)) in kinds.iter().zip(ports).enumerate() {
        writeln!(
            text,
            "vendid=0x2c9\ndevid=0x1003\n{kind} {} \"n{index}\"",
            ports.len() + 1
        )
        .unwrap();
        for (port, (peer, peer_port, speed)) in (1..).zip(ports) {
            writeln!(
                text,
                "[{port}] \"n{peer}\"[{peer_port}] # lid 0 lmc 0 \"n{peer}\" lid 0 {speed}"
            )
            .unwrap();
        }
        text.push('\n');
    }
    text
}

#[test]
#[ignore = "needs ibsim and infiniband-diags"]
fn a_fat_tree_agrees_before_and_after_a_cable_is_pulled() {
    let mut fabric = Fabric::start(FABRIC);
    agrees(&fabric, 10, 12);
    let output = examples::run(&fabric, "discover");
    assert!(output.contains("2xHDR, 100 Gb/s"), "{output}");

    fabric.console("Unlink \"leaf2\"[4]");
    agrees(&fabric, 9, 11);
}

#[test]
#[ignore = "needs ibsim and infiniband-diags"]
fn fabrics_with_loops_and_parallel_links_agree() {
    const SPEEDS: [&str; 7] = [
        "1xSDR", "4xDDR", "8xQDR", "4xFDR10", "4xFDR", "12xEDR", "2xHDR",
    ];
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        // Every third fabric is entered at a switch.
        let mut kinds = vec![if seed % 3 == 0 { "Switch" } else { "Ca" }];
        let last_switch = rng.usize(3..8);
        kinds.resize(last_switch + 1, "Switch");
        kinds.extend(["Ca", "Ca"]);

        // A ring of switches with a double link and a cable between two ports of one switch, then
        // two more cables from each node.
        let mut cables: Vec<_> = (0..last_switch).map(|node| (node, node + 1)).collect();
        cables.extend([(last_switch, 1), (1, 2), (2, 2)]);
        cables.extend((0..2 * kinds.len()).map(|end| (end / 2, rng.usize(1..=last_switch))));
        let cables: Vec<_> = cables
            .into_iter()
            .map(|(a, b)| (a, b, rng.choice(SPEEDS).unwrap()))
            .collect();
        agrees(
            &Fabric::start(&topology(&kinds, &cables)),
            kinds.len(),
            cables.len(),
        );
    }
}

#[test]
#[ignore = "needs ibsim and infiniband-diags"]
fn adapters_back_to_back_or_alone_agree() {
    let mut fabric = Fabric::start(&topology(&["Ca", "Ca"], &[(0, 1, "4xEDR")]));
    agrees(&fabric, 2, 1);
    fabric.console("Unlink \"n0\"[1]");
    agrees(&fabric, 1, 0);
}

#[test]
#[ignore = "needs ibsim"]
fn a_silent_node_is_reported_and_the_rest_is_found() {
    let mut fabric = Fabric::start(FABRIC);
    let mut expected = ours(&examples::run(&fabric, "discover"));
    expected.retain(|fact| !fact.contains("0x98039b0300e61100"));
    fabric.console("Error \"node1\"[1] 100");
    let found = examples::fails(
        &mut examples::command(Some(&fabric), "discover"),
        "0,1,2: no reply",
    );
    assert_eq!(ours(&found), expected);
}

#[test]
#[ignore = "needs ibsim"]
fn a_chain_is_followed_for_63_hops() {
    let cables: Vec<_> = (0..65).map(|node| (node, node + 1, "4xSDR")).collect();
    let fabric = Fabric::start(&topology(&["Switch"; 66], &cables));
    let found = examples::fails(&mut examples::command(Some(&fabric), "discover"), "63 hops");
    assert_eq!(found.matches("node ").count(), 64);
}

#[test]
#[ignore = "needs ibsim"]
fn a_description_cannot_control_the_terminal() {
    let fabric = Fabric::start(&FABRIC.replace("node3 qib0", "node3\x1b[2J\x07"));
    let output = examples::run(&fabric, "discover");
    assert!(output.contains(r#""node3\u{1b}[2J\u{7}""#), "{output:?}");
}
