//! SA queries and multicast membership against OpenSM and `saquery`.

use ib_layout_tests::simulator::Fabric;
use ib_mad_types::sa::{
    JoinState, McMemberRecord, NodeRecord, NodeRecordWire, PathRecord, PathRecordWire, Query,
    SaStatus,
};
use ib_mad_types::smp::NodeInfo;
use ib_mad_types::{Gid, Guid, Lid, MadView, Mtu, PKey, QKey, Rate, ServiceLevel};
use ib_umad::{Client, Error};

use crate::{Dump, connect, managed_fabric, open_port, start_of_reply};

/// The LIDs of the fabric's twelve end ports.
const LIDS: std::ops::RangeInclusive<u16> = 1..=12;

fn our_node(record: &NodeRecordWire) -> [String; 6] {
    let node = record.node_info();
    [
        record.lid().to_string(),
        node.local_port_num().to_string(),
        node.port_guid().to_string(),
        node.node_type().to_string(),
        node.node_guid().to_string(),
        record.node_description().text().to_string(),
    ]
}

fn their_node(node: &Dump) -> [String; 6] {
    [
        "lid",
        "port_num",
        "port_guid",
        "node_type",
        "node_guid",
        "NodeDescription",
    ]
    .map(|name| node.text(name).to_owned())
}

fn nodes(client: &mut Client, query: Query<NodeRecord>) -> Vec<[String; 6]> {
    client.table(&query).unwrap().iter().map(our_node).collect()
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

fn our_path(path: &PathRecordWire) -> String {
    let (slid, sgid, dlid, dgid) = (path.slid(), path.sgid(), path.dlid(), path.dgid());
    let (p_key, sl, mtu, rate) = (path.p_key(), path.sl(), path.mtu(), path.rate());
    format!("{slid} {sgid} to {dlid} {dgid}: {p_key}, {sl}, {mtu}, {rate}")
}

fn their_path(path: &Dump) -> String {
    let [slid, sgid, dlid, dgid] = ["slid", "sgid", "dlid", "dgid"].map(|name| path.text(name));
    let (p_key, sl, (mtu, rate)) = (path.number("pkey"), path.number("sl"), capacity(path));
    format!("{slid} {sgid} to {dlid} {dgid}: {p_key:#06x}, {sl}, {mtu}, {rate} Gb/s")
}

fn paths(client: &mut Client, query: Query<PathRecord>) -> Vec<String> {
    let query = query.with(PathRecord::NUMB_PATH, 127);
    client.table(&query).unwrap().iter().map(our_path).collect()
}

fn saquery(fabric: &Fabric, arguments: &str) -> Dump {
    Dump::new(&fabric.run(&format!("saquery --timeout 20000 {arguments}")))
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn node_records_agree() {
    let fabric = managed_fabric();
    let mut client = connect(&fabric);
    let by_guid = |guid| Query::new().with(NodeRecord::NODE_INFO.then(NodeInfo::NODE_GUID), guid);
    for lid in LIDS {
        let node = saquery(&fabric, &format!("NR {lid}"));
        let by_lid = nodes(&mut client, Query::new().with(NodeRecord::LID, Lid(lid)));
        assert_eq!(by_lid, [their_node(&node)]);
        if node.text("node_type") == "Switch" {
            assert_eq!(
                nodes(&mut client, by_guid(Guid(node.number("node_guid")))),
                by_lid
            );
        }
    }
    assert!(nodes(&mut client, by_guid(Guid(1))).is_empty());
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn a_table_that_ibsim_cuts_is_an_error_and_its_start_agrees() {
    let fabric = managed_fabric();
    let mut client = connect(&fabric);
    let all = Query::<NodeRecord>::new();
    assert!(matches!(client.table(&all), Err(Error::Cut { .. })));

    let reply = start_of_reply(&mut open_port(&fabric), all.get_table());
    let start = MadView::parse(&reply)
        .unwrap()
        .table::<NodeRecord>()
        .unwrap();
    assert!(!start.remainder().is_empty());
    let start = Vec::from_iter(start.map(|record| our_node(&record)));
    assert_eq!(start, [their_node(&saquery(&fabric, "NR"))]);
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn path_records_agree_by_lid_and_by_gid() {
    let fabric = managed_fabric();
    let mut client = connect(&fabric);
    for (from, to) in LIDS.zip(LIDS.rev()) {
        let path = saquery(&fabric, &format!("-p --slid {from} --dlid {to}"));
        let gid = |name| path.text(name).parse::<Gid>().unwrap();
        for query in [
            Query::new()
                .with(PathRecord::SLID, Lid(from))
                .with(PathRecord::DLID, Lid(to)),
            Query::new()
                .with(PathRecord::SGID, gid("sgid"))
                .with(PathRecord::DGID, gid("dgid")),
        ] {
            assert_eq!(paths(&mut client, query), [their_path(&path)]);
        }
    }
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn opensm_reads_at_least_as_we_mean_it() {
    let fabric = managed_fabric();
    let mut client = connect(&fabric);
    let local = Dump::new(&fabric.run("smpquery -D portinfo 0")).number("Lid");
    let from_here = Query::new().with(PathRecord::SGID, client.local().unwrap().gid);
    let mut refused = 0;
    for to in LIDS.step_by(2) {
        let path = saquery(&fabric, &format!("-p --slid {local} --dlid {to}"));
        let (mtu, rate) = capacity(&path);
        let ends = from_here.with(PathRecord::DLID, Lid(to));
        let mtus = [256, 1024, 2048, 4096].map(|least| {
            (
                ends.at_least(least.to_string().parse::<Mtu>().unwrap()),
                mtu >= least,
            )
        });
        let rates = [2.5, 5.0, 10.0, 20.0, 56.0, 100.0, 200.0].map(|least| {
            (
                ends.at_least(least.to_string().parse::<Rate>().unwrap()),
                rate >= least,
            )
        });
        for (query, holds) in mtus.into_iter().chain(rates) {
            let expected = Vec::from_iter(holds.then(|| their_path(&path)));
            assert_eq!(paths(&mut client, query), expected, "{query:?}");
            refused += usize::from(!holds);
        }
    }
    assert!(refused > LIDS.len());
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn a_port_joins_and_leaves_a_multicast_group() {
    let fabric = managed_fabric();
    let mut client = connect(&fabric);

    let (group, me) = (
        "ff12:1234::42".parse::<Gid>().unwrap(),
        client.local().unwrap().gid,
    );
    let membership = Query::<McMemberRecord>::new()
        .with(McMemberRecord::MGID, group)
        .with(McMemberRecord::PORT_GID, me)
        .with(McMemberRecord::JOIN_STATE, JoinState::FULL_MEMBER);
    // The SA shows members only to those who know its key, which is 1 unless configured.
    let members = || saquery(&fabric, &format!("--smkey 1 MCMR --mgid {group}"));

    let Err(Error::Status(refusal)) = client.record(membership.set()) else {
        panic!("the SA did not refuse")
    };
    assert_eq!(refusal.sa_status(), Some(SaStatus::INSUFFICIENT_COMPONENTS));

    let creation = membership
        .with(McMemberRecord::Q_KEY, QKey(0x1234))
        .with(McMemberRecord::P_KEY, PKey::DEFAULT)
        .with(McMemberRecord::SL, ServiceLevel(3))
        .with(McMemberRecord::FLOW_LABEL, 0xabcde)
        .with(McMemberRecord::T_CLASS, 0x21);
    let joined = client.record(creation.set()).unwrap();
    assert!(joined.mlid().is_multicast() && creation.matches(&joined));

    let member = members();
    assert_eq!(member.text("PortGid"), me.to_string());
    assert_eq!(
        ["mlid", "qkey", "SL", "FlowLabel", "TClass", "JoinState"].map(|name| member.number(name)),
        [joined.mlid().0.into(), 0x1234, 3, 0xabcde, 0x21, 1]
    );

    let left = client.record(membership.delete()).unwrap();
    assert_eq!(left.mgid(), group);
    assert!(members().0.is_empty());
}
