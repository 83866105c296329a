//! The requests that a command line gives, beside those that the C tools sent.

use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::{MadView, Printer, Registry};
use serde_json::Value;

use crate::{dry_run, field, madquery, number, run};

/// The fields that say what is asked.
fn question(mad: &Value) -> Vec<&Value> {
    let mut incidental = vec!["transaction_id", "rmpp", "attribute_offset"];
    // smpquery leaves the data of a Get uninitialised.
    incidental.extend((field(mad, "header.mgmt_class") == 1).then_some("data."));
    let fields = mad["fields"].as_array().unwrap().iter();
    let is_asked = |field: &&Value| {
        !incidental
            .iter()
            .any(|it| field["name"].to_string().contains(it))
    };
    fields.filter(is_asked).collect()
}

#[test]
fn requests_equal_the_recorded_ones() {
    for (line, command) in [
        (41, "get PortRcvErrorDetails --lid 3 --port 2"),
        (73, "get portcountersextended --lid 3 port=1"),
        (113, "get NI --lid 3"),
        (119, "get SL2VL --lid 3 --port 1 input_port=1"),
        (125, "get VLArb --lid 3 --port 1 block=low_first"),
        (129, "get MEPI --lid 3 modifier=1"),
        (143, "get P_KeyTable --lid 3 modifier.port=1"),
        (163, "get ClassPortInfo --lid 3"),
        (202, "get MulticastForwardingTable --lid 3 position=2"),
        (246, "table NR lid=3 --sm-key 1"),
        (250, "table PIR endport_lid=3 --port 2 --sm-key 1"),
        (262, "table VLAR lid=3 --port 1 block=1 --sm-key 1"),
        (
            274,
            "table PR data[0].dlid=9 data.slid=7 pkey=0x8a10 --sm-key 1",
        ),
        (310, "get CPI"),
        (448, "get ClassPortInfo --lid 3 --class cc"),
        (453, "get SwitchPortCongestionSetting --lid 3"),
        (473, "get MlnxCounterGroupInfo --lid 3 --port 2"),
    ] {
        let recorded = fabric_line(line);
        let recorded = serde_json::json!(Printer::new().json(MadView::parse(&recorded).unwrap()));
        assert_eq!(
            question(&dry_run(command)),
            question(&recorded),
            "{command}"
        );
    }
}

#[test]
fn everything_in_the_catalogue_can_be_asked_for_or_says_why_not() {
    let entries = Registry::BUILTIN.entries();
    let entries = entries.filter(|it| it.attribute_id().is_some() || it.register_id().is_some());
    let mut refused = Vec::new();
    for name in entries.map(|entry| entry.name()) {
        let run = run(madquery("get --lid 4 --dry-run --json").arg(name));
        if run.status != 0 {
            refused.push(run.err);
            continue;
        }
        let request = &run.objects()[0];
        let found = request.get("register").unwrap_or(&request["attribute"]);
        // Only a reply tells these from the layouts that share their ids.
        let by_content = ["MlnxGeneralInfoExtended"];
        assert!(
            found == name || by_content.contains(&name),
            "{name}: {found}"
        );
    }
    let is_explained =
        |why: &String| why.contains("connection managers") || why.contains("carries");
    assert!(refused.iter().all(is_explained), "{refused:#?}");
    assert_eq!(refused.len(), 13 + 3, "the CM messages, and the carriers");
}

#[test]
fn comparisons_set_the_selector_and_both_mask_bits() {
    // The mask's bits and the byte of selector and value are those of `ib_types.h`.
    for (condition, name, mask, byte) in [
        ("mtu=2048", "mtu", 0x3_0000, 0x84),
        ("mtu>2048", "mtu", 0x3_0000, 0x04),
        ("mtu>=2048", "mtu", 0x3_0000, 0x03),
        ("mtu<2048", "mtu", 0x3_0000, 0x44),
        ("MTU<=2048", "mtu", 0x3_0000, 0x45),
        ("mtu>=256", "mtu", 0, 0),
        ("mtu_selector=best", "mtu", 0x3_0000, 0xc0),
        ("mtu=1024 mtu_selector=1", "mtu", 0x3_0000, 0x43),
        ("rate>=10Gb/s", "rate", 0xc_0000, 0x05),
        ("pkt_life<=17", "packet_life_time", 0x30_0000, 0x52),
    ] {
        let mad = dry_run(&format!("table PathRecord {condition}"));
        let value = |name: &str| number(field(&mad, name));
        let found = value(&format!("data.{name}_selector")) << 6 | value(&format!("data.{name}"));
        assert_eq!(
            (value("header.component_mask"), found),
            (mask, byte),
            "{condition}"
        );
    }
    let group = dry_run("table McMemberRecord mtu>=2048");
    assert_eq!(number(field(&group, "header.component_mask")), 0x30);
}

#[test]
fn names_and_values_are_taken_as_other_tools_write_them() {
    for spelling in [
        "port_info.port_state=Active",
        "PORTSTATE=active",
        "LinkState=Active",
        "state=4: ACTIVE",
        "data.port_info.port_state = Active (4)",
    ] {
        let mad = run(madquery("table PortInfoRecord --dry-run --json").arg(spelling)).object();
        assert_eq!(field(&mad, "data.port_info.port_state"), 4, "{spelling}");
        assert_eq!(
            number(field(&mad, "header.component_mask")),
            1 << 15,
            "{spelling}"
        );
    }
    let counters = dry_run("get PortCounters --lid 1 port_xmit_packets=7");
    assert_eq!(field(&counters, "data.port_xmit_pkts"), 7);
}

#[test]
fn a_register_gets_its_port_in_the_numbers_of_the_links() {
    let run = run(&mut madquery(
        "get Ppcnt --lid 4 --port 259 --dry-run --json",
    ));
    let [first, second] = run.objects().try_into().unwrap();
    let parts = ["local_port", "lp_msb", "pnat"];
    let parts = parts.map(|name| number(field(&first, &format!("data.register.{name}"))));
    assert_eq!(parts, [3, 1, 1]);
    assert_eq!(field(&second, "data.block"), 1);
}

#[test]
fn a_path_shows_in_the_request_and_a_sweep_sends_nothing() {
    let summary = dry_run("get PortInfo --path 0,1,39 --port 3")["summary"].to_string();
    assert!(
        summary.contains("SubnDirected Get(PortInfo)") && summary.contains("path=0,1,39 port=3")
    );
    for sweep in ["discover", "counters"] {
        assert_eq!(dry_run(sweep)["attribute"], "NodeInfo");
    }
}
