//! `get` and `table`.

use ib_layout_tests::simulator::Fabric;
use serde_json::Value;

use super::{TOPOLOGY, managed, on, said};
use crate::{field, madquery, run};

/// Checks that each name and value that a C tool printed means here what madquery read, and gives how many did.
fn agreeing(fabric: &Fabric, theirs: &str, ours: &str, skipped: &[&str]) -> usize {
    let reply = on(fabric, &format!("{ours} --json")).succeeded().object();
    let layout = reply["attribute"].as_str().unwrap();
    let is_record = ours.starts_with("table");
    let mut pairs = said(fabric, theirs);
    pairs.retain(|name, _| !skipped.contains(&name.as_str()));
    for (name, value) in &pairs {
        // A dry run shows which field the name is, and what the value is in it.
        let mut asking = madquery(&format!("get {layout} --lid 1 --dry-run --json"));
        let request = run(asking.arg(format!("{name}={value}")))
            .succeeded()
            .object();
        let blank = crate::dry_run(&format!("get {layout} --lid 1"));
        let fields = |mad: &Value| mad["fields"].as_array().unwrap().clone();
        for (asked, blank) in fields(&request).iter().zip(fields(&blank)) {
            let path = asked["name"].as_str().unwrap();
            if path.starts_with("data.") && asked["value"] != blank["value"] {
                let path = if is_record {
                    path.replace("data.", "data[0].")
                } else {
                    path.into()
                };
                assert_eq!(field(&reply, &path), &asked["value"], "{name}={value}");
            }
        }
    }
    pairs.len()
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn replies_hold_what_the_c_tools_print_under_their_names() {
    let fabric = managed(TOPOLOGY);
    let leaf = "--guid 0xb8599f0300d51000";
    // These print a selector with its value, or several fields as one.
    let packed = [
        "mtu",
        "rate",
        "pkt_life",
        "hop_flow_raw",
        "num_path_revers",
        "resv2",
        "reserved",
    ];
    for (theirs, ours, least) in [
        (
            "smpquery -K portinfo 1 1",
            "get PortInfo --lid 1 --port 1".into(),
            51,
        ),
        (
            "smpquery -D nodeinfo 0,1,39",
            "get NodeInfo --path 0,1,39".into(),
            12,
        ),
        (
            "smpquery -G switchinfo 0xb8599f0300d51000",
            format!("get SwitchInfo {leaf}"),
            18,
        ),
        (
            "smpquery nodeinfo 7",
            "get NodeInfo --gid fe80::9803:9b03:e6:2201".into(),
            12,
        ),
        ("saquery NR 8", "table NodeRecord lid=8".into(), 14),
        (
            "saquery --slid 7 --dlid 9 PR",
            "table PathRecord slid=7 dlid=9 mtu>=2048".into(),
            10,
        ),
    ] {
        let count = agreeing(&fabric, theirs, &ours, &packed);
        assert!(count >= least, "{theirs}: {count}");
    }
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn the_sa_applies_the_conditions() {
    let fabric = managed(TOPOLOGY);
    let count = |conditions| {
        let reply = on(&fabric, &format!("table {conditions} --json"))
            .succeeded()
            .object();
        let summary = reply["summary"].as_str().unwrap();
        summary
            .split_once("records=")
            .unwrap()
            .1
            .parse::<u8>()
            .unwrap()
    };
    // The path has an MTU of 2048, and ends in a link of 1xSDR.
    assert_eq!(count("PathRecord slid=7 dlid=9 mtu>=2048"), 1);
    assert_eq!(count("PathRecord slid=7 dlid=9 mtu>2048"), 0);
    assert_eq!(count("PathRecord slid=7 dlid=9 rate>=10Gb/s"), 0);
    assert_eq!(count("LinkRecord from_lid=5"), 6);
    assert_eq!(count("NodeRecord node_type=router"), 1);
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn a_refusal_a_cut_table_and_silence_are_status_1() {
    let fabric = managed(TOPOLOGY);
    let refused = on(&fabric, "get PortCounters --lid 3 --port 99 --json");
    refused.assert_fails(1, "Invalid attribute or modifier value");
    assert_eq!(refused.object()["status"], 0x1c);
    assert_eq!(on(&fabric, "get PortCounters --lid 3 --port 99").out, "");

    let cut = on(&fabric, "table NodeRecord --json");
    cut.assert_fails(1, "cut short");
    assert_eq!(field(&cut.object(), "data[0].node_info.base_version"), 1);

    on(&fabric, "get NodeInfo --lid 999 -t 50").assert_fails(1, "no reply from LID 999");
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn a_node_guid_stands_for_the_only_port() {
    let fabric = managed(TOPOLOGY);
    let node1 = on(&fabric, "get NodeDesc --guid 0x98039b0300e61100").succeeded();
    assert!(node1.out.contains("node1 mlx5_0"), "{node1:?}");
    let two_ports = on(&fabric, "get NodeDesc --guid 0x98039b0300e62200");
    two_ports.assert_fails(1, "a port's, not a node's");
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn with_no_target_it_asks_the_local_port() {
    let fabric = managed(TOPOLOGY);
    let text = on(&fabric, "get NodeDesc").succeeded().out;
    assert!(text.contains("head mlx5_0"), "{text}");
    let counters = on(&fabric, "get PortCounters --json").succeeded().object();
    assert_eq!(field(&counters, "data.port_select"), 1);
}
