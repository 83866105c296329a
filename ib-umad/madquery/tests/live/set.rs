//! `set`, checked with the C tools.

use std::process::Stdio;

use ib_layout_tests::simulator::Fabric;

use super::{TOPOLOGY, command, managed, on, said};
use crate::{field, number, run_with_input};

const DISABLE: &str = "set PortInfo --path 0,1 --port 2 port_physical_state=disabled";

#[test]
#[ignore = "needs ibsim and infiniband-diags"]
fn nothing_is_written_without_consent() {
    let fabric = Fabric::start(TOPOLOGY);
    let state = || said(&fabric, "smpquery -D portinfo 0,1 2")["PhysLinkState"].clone();
    for (flags, input, status) in [
        ("", "", 2),
        ("", "\n", 1),
        ("", "no\n", 1),
        ("", "yes please do not\n", 1),
        ("--dry-run", "y\n", 0),
        ("--dry-run --yes", "", 0),
    ] {
        let run = run_with_input(&mut command(&fabric, &format!("{DISABLE} {flags}")), input);
        assert_eq!(run.status, status, "{run:?}");
        assert!(run.out.contains("\"leaf1 HDR 40-port\", port=2"), "{run:?}");
        assert!(
            run.out.contains("port_physical_state  LinkUp -> Disabled"),
            "{run:?}"
        );
        assert_eq!(state(), "LinkUp", "{run:?}");
    }

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut unseen = command(&fabric, &format!("{DISABLE} --yes"));
    let status = unseen
        .stdout(writer)
        .stderr(Stdio::null())
        .status()
        .unwrap();
    assert_eq!((status.code(), state()), (Some(2), "LinkUp".into()));

    run_with_input(&mut command(&fabric, DISABLE), "Y\r\n").succeeded();
    assert_eq!(state(), "Disabled");
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn it_leaves_a_port_as_ibportstate_does() {
    let (ours, theirs) = (managed(TOPOLOGY), managed(TOPOLOGY));
    for (setting, operation) in [
        ("width=1X", "width 1"),
        ("PhysLinkState=Disabled", "disable"),
    ] {
        let before = said(&ours, "smpquery portinfo 3 2");
        on(
            &ours,
            &format!("set PortInfo --lid 3 --port 2 {setting} --yes"),
        )
        .succeeded();
        theirs.run(&format!("ibportstate 3 2 {operation}"));
        let after = said(&ours, "smpquery portinfo 3 2");
        assert_ne!(after, before);
        let mut expected = said(&theirs, "smpquery portinfo 3 2");
        // ibportstate also writes a made-up LID, which a switch's port does not use.
        for name in ["Lid", "SMLid"] {
            expected.insert(name.into(), before[name].clone());
        }
        assert_eq!(after, expected, "{operation}");
    }
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn what_was_not_named_is_no_change_or_as_read() {
    let fabric = managed(TOPOLOGY);
    let read = on(&fabric, "get PortInfo --lid 1 --port 1 --json").object();
    let run = on(
        &fabric,
        "set PortInfo --lid 1 --port 1 hoq_life=18 --dry-run --json",
    );
    let set = run.succeeded().object();
    assert_eq!(
        number(field(&set, "header.attribute_modifier")),
        0x8000_0001
    );
    let names = set["fields"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["name"].as_str().unwrap());
    let data = names.filter(|name| name.starts_with("data."));
    let changed = data.filter(|name| field(&set, name) != field(&read, name));
    let changed = Vec::from_iter(changed.map(|name| (&name[5..], number(field(&set, name)))));
    let expected = [
        ("link_width_enabled", 0),
        ("port_state", 0),
        ("port_physical_state", 0),
        ("link_down_default_state", 0),
        ("link_speed_enabled", 0),
        ("hoq_life", 18),
        ("link_speed_ext_enabled", 0),
    ];
    assert_eq!(changed, expected);
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn only_the_named_counters_are_cleared() {
    let mut fabric = managed(TOPOLOGY);
    let names = ["SymbolErrorCounter", "LinkDownedCounter", "PortRcvErrors"];
    for name in names {
        fabric.console(&format!(
            "PerformanceSet \"leaf1\"[2] PortCounters.{name}=5"
        ));
    }
    let values = || names.map(|name| said(&fabric, "perfquery 3 2")[name].clone());
    let set = |fields| {
        on(
            &fabric,
            &format!("set PortCounters --lid 3 --port 2 {fields} --yes"),
        )
    };
    on(&fabric, "counters").succeeded();
    on(
        &fabric,
        "get PortCounters --lid 3 --port 2 counter_select=0xffff",
    )
    .succeeded();
    assert_eq!(values(), ["5", "5", "5"]);
    set("symbol_error=0").succeeded();
    assert_eq!(values(), ["0", "5", "5"]);
    let preview = set("counter_select=PortRcvErrors").succeeded().out;
    assert!(preview.contains("port_rcv_errors  5 -> 0"), "{preview}");
    assert_eq!(values(), ["0", "5", "0"]);

    let unknown_bit = "set PortVlOpData --lid 3 --port 2 port_vl_op_data[1]=0 --yes";
    on(&fabric, unknown_bit).assert_fails(2, "give counter_select too");
}

#[test]
#[ignore = "needs ibsim"]
fn a_refused_read_or_write_is_status_1() {
    let fabric = Fabric::start(TOPOLOGY);
    let set = |rest| on(&fabric, &format!("set PortInfo --path 0,1 {rest} --yes"));
    set("--port 99 lmc=0").assert_fails(1, "nothing was written, as the read failed");
    let refused = set("--port 2 port_state=active --json");
    refused.assert_fails(1, "the write failed");
    assert_eq!(refused.object()["status"], 0x1c);
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn an_adapter_s_table_is_reached_only_through_its_own_port() {
    // LID 9 is port 1 of an adapter, and LID 12 its port 2.
    let fabric = managed(TOPOLOGY);
    for (table, change, query) in [
        ("PKeys", "block=0 p_key_table_block[1]=0x8001", "pkeys"),
        ("SL2VL", "sl_to_vl[1]=3", "sl2vl"),
        ("VLArb", "block=1 vl_weight_pairs[0].weight=9", "vlarb"),
    ] {
        let tables = || [9, 12].map(|lid| fabric.run(&format!("smpquery {query} {lid}")));
        let before = tables();
        let set = |lid| {
            on(
                &fabric,
                &format!("set {table} --lid {lid} --port 2 {change} --yes"),
            )
        };
        set(9).assert_fails(2, "LID 9 is port 1 of a node that is no switch");
        on(&fabric, &format!("get {table} --lid 9 --port 2")).assert_fails(2, "no switch");
        assert_eq!(tables(), before);
        set(12).succeeded();
        let after = tables();
        assert!(after[0] == before[0] && after[1] != before[1], "{after:?}");
    }
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn what_was_left_at_zero_or_did_not_take_is_said() {
    let fabric = managed(TOPOLOGY);
    let taken = on(&fabric, "set SL2VL --lid 3 --port 2 sl_to_vl[1]=3 --yes").succeeded();
    assert!(
        taken.out.contains("output_port=2, input_port=0\n") && taken.err.is_empty(),
        "{taken:?}"
    );
    let read_only = on(
        &fabric,
        "set PortInfo --lid 3 --port 2 link_width_active=1x --yes",
    )
    .succeeded();
    assert!(
        read_only
            .err
            .contains("`link_width_active` is not what was written"),
        "{read_only:?}"
    );
    on(&fabric, "get PortCounters --lid 8").assert_fails(1, "`port_select` was 0");
    on(&fabric, "get VLArb --lid 3 --port 2").assert_fails(1, "`block` was 0");
}
