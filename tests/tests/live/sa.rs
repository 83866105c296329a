//! `sa_query` and multicast membership against OpenSM and `saquery`.

use ib_layout_tests::simulator::Fabric;
use ib_mad_types::sa::{JoinState, McMemberRecord, Query, SaStatus};
use ib_mad_types::{Gid, PKey, QKey, ServiceLevel, StatusError};

use crate::{Dump, FABRIC, examples, managed_fabric, open_port};

/// The LIDs of the fabric's twelve end ports.
const LIDS: std::ops::RangeInclusive<u16> = 1..=12;

/// What `sa_query` should print for a node record of `saquery`.
fn node_line(node: &Dump) -> String {
    let [lid, port, port_guid, kind, guid, description] = [
        "lid",
        "port_num",
        "port_guid",
        "node_type",
        "node_guid",
        "NodeDescription",
    ]
    .map(|name| node.text(name));
    format!("LID {lid}: port {port} ({port_guid}) of {kind} {guid} \"{description}\"\n")
}

/// The MTU in bytes and the rate in Gb/s of a path record of `saquery`.
fn capacity(path: &Dump) -> (u32, f64) {
    // By code, as `enum ibv_rate` has them.
    let rates = [
        0.0, 0.0, 2.5, 10.0, 30.0, 5.0, 20.0, 40.0, 60.0, 80.0, 120.0, 14.0, 56.0, 112.0, 168.0,
        25.0, 100.0, 200.0, 300.0,
    ];
    (
        128 << (path.number("mtu") & 0x3f),
        rates[path.number("rate") as usize & 0x3f],
    )
}

fn path_line(path: &Dump) -> String {
    let [slid, sgid, dlid, dgid] = ["slid", "sgid", "dlid", "dgid"].map(|name| path.text(name));
    let (p_key, sl, (mtu, rate)) = (path.number("pkey"), path.number("sl"), capacity(path));
    format!(
        "LID {slid} ({sgid}) to LID {dlid} ({dgid}): P_Key {p_key:#06x}, SL {sl}, MTU {mtu}, {rate} Gb/s\n"
    )
}

fn saquery(fabric: &Fabric, arguments: &str) -> Dump {
    Dump::new(&fabric.run(&format!("saquery --timeout 20000 {arguments}")))
}

fn fails(fabric: &Fabric, line: &str, cause: &str) -> String {
    examples::fails(
        examples::command(Some(fabric), line).arg("--timeout=20000"),
        cause,
    )
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn node_records_agree() {
    let fabric = managed_fabric();
    for lid in LIDS {
        let node = saquery(&fabric, &format!("NR {lid}"));
        let by_lid = examples::run(&fabric, &format!("sa_query nodes --lid {lid}"));
        assert_eq!(by_lid, node_line(&node));
        if node.text("node_type") == "Switch" {
            let by_guid = format!("sa_query nodes --guid {}", node.text("node_guid"));
            assert_eq!(examples::run(&fabric, &by_guid), by_lid);
        }
    }
    assert_eq!(
        fails(&fabric, "sa_query nodes --guid 0x1", "no record matches"),
        ""
    );
    assert_eq!(
        fails(&fabric, "sa_query nodes", "cut short"),
        node_line(&saquery(&fabric, "NR"))
    );
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn path_records_agree_by_lid_and_by_gid() {
    let fabric = managed_fabric();
    for (from, to) in LIDS.zip(LIDS.rev()) {
        let path = saquery(&fabric, &format!("-p --slid {from} --dlid {to}"));
        for ends in [
            format!("{to} --from {from}"),
            format!("{} --from {}", path.text("dgid"), path.text("sgid")),
        ] {
            assert_eq!(
                examples::run(&fabric, &format!("sa_query paths {ends}")),
                path_line(&path)
            );
        }
    }
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn opensm_reads_at_least_as_we_mean_it() {
    let fabric = managed_fabric();
    let local = Dump::new(&fabric.run("smpquery -D portinfo 0")).number("Lid");
    let mut refused = 0;
    for to in LIDS.step_by(2) {
        let path = saquery(&fabric, &format!("-p --slid {local} --dlid {to}"));
        let (mtu, rate) = capacity(&path);
        let mtus =
            [256, 1024, 2048, 4096].map(|least| (format!("--min-mtu {least}"), mtu >= least));
        let rates = [2.5, 5.0, 10.0, 20.0, 56.0, 100.0, 200.0]
            .map(|least| (format!("--min-rate {least}"), rate >= least));
        for (condition, holds) in mtus.into_iter().chain(rates) {
            let line = format!("sa_query paths {to} {condition}");
            if holds {
                assert_eq!(examples::run(&fabric, &line), path_line(&path));
            } else {
                fails(&fabric, &line, "no record matches");
                refused += 1;
            }
        }
    }
    assert!(refused > LIDS.len());
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn a_port_joins_and_leaves_a_multicast_group() {
    Fabric::attach(FABRIC, |fabric| {
        fabric.start_subnet_manager();
        let mut port = open_port();
        let sa = port.sm_lid().unwrap();
        let (group, me) = ("ff12:1234::42".parse::<Gid>().unwrap(), port.local().gid);
        let membership = Query::<McMemberRecord>::new()
            .with(McMemberRecord::MGID, group)
            .with(McMemberRecord::PORT_GID, me)
            .with(McMemberRecord::JOIN_STATE, JoinState::FULL_MEMBER);
        // The SA shows members only to those who know its key, which is 1 unless configured.
        let members = || saquery(fabric, &format!("--smkey 1 MCMR --mgid {group}"));

        let refusal = port
            .ask(sa, membership.set())
            .unwrap_err()
            .downcast::<StatusError>()
            .unwrap();
        assert_eq!(refusal.sa_status(), Some(SaStatus::INSUFFICIENT_COMPONENTS));

        let creation = membership
            .with(McMemberRecord::Q_KEY, QKey(0x1234))
            .with(McMemberRecord::P_KEY, PKey::DEFAULT)
            .with(McMemberRecord::SL, ServiceLevel(3))
            .with(McMemberRecord::FLOW_LABEL, 0xabcde)
            .with(McMemberRecord::T_CLASS, 0x21);
        let joined = port.ask(sa, creation.set()).unwrap();
        assert!(joined.mlid().is_multicast() && creation.matches(&joined));

        let member = members();
        assert_eq!(member.text("PortGid"), me.to_string());
        assert_eq!(
            ["mlid", "qkey", "SL", "FlowLabel", "TClass", "JoinState"]
                .map(|name| member.number(name)),
            [joined.mlid().0.into(), 0x1234, 3, 0xabcde, 0x21, 1]
        );

        let left = port.ask(sa, membership.delete()).unwrap();
        assert_eq!(left.mgid(), group);
        assert!(members().0.is_empty());
    });
}
