//! `discover` in its three formats.

use std::collections::BTreeSet;
use std::process::Command;

use ib_layout_tests::simulator::Fabric;
use serde_json::{Value, json};

use super::{TOPOLOGY, on};
use crate::run_with_input;

/// Two leaves with two links to each of two spines, of which one is slow, and a host on a spine.
/// ibsim's ports all support 12 lanes.
fn two_levels() -> String {
    let mut links = vec![("manager".to_owned(), "spine0".to_owned(), "12xQDR")];
    for leaf in ["leaf0", "leaf1"] {
        links.extend((0..4).map(|host| (format!("{leaf}-host{host}"), leaf.into(), "12xQDR")));
        links.extend([0, 0, 1, 1].map(|spine| (leaf.into(), format!("spine{spine}"), "12xQDR")));
    }
    links.last_mut().unwrap().2 = "4xSDR";
    let is_switch = |name: &str| !name.contains("host") && name != "manager";
    let mut nodes: Vec<(&str, String)> = Vec::new();
    for (index, (a, b, speed)) in links.iter().enumerate() {
        let port = |name| if is_switch(name) { index + 1 } else { 1 };
        for (near, far) in [(a, b), (b, a)] {
            if nodes.iter().all(|(name, _)| name != near) {
                let kind = if is_switch(near) { "Switch 36" } else { "Ca 1" };
                nodes.push((near, format!("\n{kind} \"{near}\"\n")));
            }
            let (_, text) = nodes.iter_mut().find(|(name, _)| name == near).unwrap();
            *text += &format!(
                "[{}] \"{far}\"[{}] # lid 0 {speed}\n",
                port(near),
                port(far)
            );
        }
    }
    nodes.into_iter().map(|(_, text)| text).collect()
}

/// What Graphviz makes of a picture.
pub(super) fn laid_out(dot: &str) -> Value {
    let run = run_with_input(Command::new("dot").arg("-Tjson"), dot).succeeded();
    assert_eq!(run.err, "");
    serde_json::from_str(&run.out).unwrap()
}

#[test]
#[ignore = "needs ibsim and infiniband-diags"]
fn the_links_are_those_of_ibnetdiscover() {
    let fabric = Fabric::start(TOPOLOGY);
    let objects = on(&fabric, "discover --json").succeeded().objects();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let links = objects.iter().filter(|it| it["kind"] == "link");
    let ours = BTreeSet::from_iter(links.flat_map(|link| {
        let ends = [0, 1].map(|end| {
            (
                text(&link["ends"][end]["description"]),
                link["ends"][end]["port"].to_string(),
            )
        });
        let speed = format!(
            "{}x{}",
            link["active"]["lanes"],
            text(&link["active"]["speed"])
        );
        [0, 1].map(|near| (ends[near].clone(), ends[1 - near].clone(), speed.clone()))
    }));
    // A line is `SW LID PORT GUID 4x EDR - CA LID PORT GUID ( 'near' - 'far' )`.
    let ports = fabric.run("ibnetdiscover --ports");
    let theirs = BTreeSet::from_iter(ports.lines().filter(|line| line.contains(" - ")).map(
        |line| {
            let (words, names) = (
                Vec::from_iter(line.split_whitespace()),
                Vec::from_iter(line.split('\'')),
            );
            let end = |name: usize, port: usize| (names[name].to_owned(), words[port].to_owned());
            (end(1, 2), end(3, 9), words[4..6].concat())
        },
    ));
    assert_eq!((ours.len(), ours), (24, theirs));
    assert_eq!(objects.iter().filter(|it| it["kind"] == "node").count(), 10);
}

#[test]
#[ignore = "needs ibsim and Graphviz"]
fn the_picture_has_ranks_merged_links_and_marks() {
    let fabric = Fabric::start(&two_levels());
    let picture = laid_out(&on(&fabric, "discover --dot").succeeded().out);
    let boxes = picture["objects"].as_array().unwrap();
    let height = |label: &str| {
        let is_it =
            |it: &&Value| it["pos"].is_string() && it["label"].as_str().unwrap().starts_with(label);
        let position = boxes.iter().find(is_it).expect(label)["pos"]
            .as_str()
            .unwrap();
        position.split_once(',').unwrap().1.parse::<f64>().unwrap()
    };
    assert_eq!(
        (height("spine0"), height("leaf0")),
        (height("spine1"), height("leaf1"))
    );
    assert!(height("spine0") > height("leaf0") && height("leaf0") > height("2: leaf0-host0"));

    let edges = picture["edges"].as_array().unwrap().iter();
    let mut edges = Vec::from_iter(edges.map(|it| {
        (
            it["label"].as_str().unwrap().trim(),
            it["style"] == "dashed",
        )
    }));
    edges.sort();
    let (single, double, hosts) = (("12xQDR", false), ("2 × 12xQDR", false), ("4 links", false));
    let slow = ("4xSDR, not 12xQDR\\n [17]–[17]", true);
    assert_eq!(
        edges,
        [single, single, double, double, double, hosts, hosts, slow]
    );

    let text = on(&fabric, "discover").succeeded().out;
    assert_eq!(
        text.matches("degraded: both ends support 12xQDR").count(),
        1,
        "{text}"
    );
    assert!(text.ends_with("13 nodes, 17 links, 1 degraded\n"), "{text}");
    let objects = on(&fabric, "discover --json").objects();
    let degraded = Vec::from_iter(
        objects
            .iter()
            .filter(|it| it["degraded"] == true)
            .map(|it| &it["possible"]),
    );
    assert_eq!(
        degraded,
        [&json!({"lanes": 12, "speed": "QDR", "data_mbps": 96000})]
    );
}

#[test]
#[ignore = "needs ibsim"]
fn what_was_missed_is_named_after_the_rest() {
    let mut fabric = Fabric::start(TOPOLOGY);
    fabric.console("Error \"node3\"[1] 100");
    let run = on(&fabric, "discover --json -t 2000 --retries 0");
    run.assert_fails(1, "the node at 0,1,39,2,2 is left out");
    let count = |kind: &str| run.objects().iter().filter(|it| it["kind"] == kind).count();
    assert_eq!(["node", "link", "problem"].map(count), [9, 11, 1]);
}
