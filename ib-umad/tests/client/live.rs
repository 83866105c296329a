//! The client and its examples on ibsim, with OpenSM as the SA.

use std::path::PathBuf;
use std::process::Command;

use ib_layout_tests::simulator::{Fabric, stdout};
use ib_mad_types::pma::PortCounters;
use ib_mad_types::sa::{JoinState, McMemberRecord, NodeRecord, PathRecord, Query, SaStatus};
use ib_mad_types::smp::{DirectedPath, NodeDescription, NodeInfo, PortInfo, QueueLifetime};
use ib_mad_types::{Gid, Guid, Lid, Mtu, PKey, QKey, Rate, Selector};
use ib_umad::port::Simulator;
use ib_umad::{Client, Error, Target};

const TOPOLOGY: &str = include_str!("../../../tests/data/fabric.net");
const LEAF: Guid = Guid(0xb859_9f03_00d5_1000);
const LEAF_NAME: &str = "leaf1 HDR 40-port";

fn managed() -> (Fabric, Client) {
    let mut fabric = Fabric::start(TOPOLOGY);
    fabric.start_subnet_manager();
    let client = Client::new(Simulator::connect(fabric.socket_name()).unwrap());
    (fabric, client)
}

fn leaf_lid(client: &mut Client) -> Lid {
    client
        .get::<PortInfo>(DirectedPath::from_hops(&[1]).unwrap(), 0)
        .unwrap()
        .lid()
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn every_kind_of_target_reaches_its_node_once_there_is_a_manager() {
    let mut fabric = Fabric::start(TOPOLOGY);
    let mut client = Client::new(Simulator::connect(fabric.socket_name()).unwrap());
    let error = client.get::<NodeInfo>(LEAF, ()).unwrap_err();
    assert!(matches!(error, Error::NoSubnetManager { .. }), "{error}");
    fabric.start_subnet_manager();

    let targets: [Target; 3] = [
        LEAF.into(),
        Gid::new("fe80::".parse::<Gid>().unwrap().prefix(), LEAF).into(),
        leaf_lid(&mut client).into(),
    ];
    for target in targets {
        assert_eq!(
            client.get::<NodeInfo>(target, ()).unwrap().node_guid(),
            LEAF
        );
        assert_eq!(
            client
                .get::<PortCounters>(target, 33)
                .unwrap()
                .port_select(),
            33
        );
    }
    let info = client.get::<PortInfo>(LEAF, 2).unwrap();
    client
        .set(LEAF, 2, &info.to_set().with_hoq_life(QueueLifetime(9)))
        .unwrap();
    assert_eq!(
        client.get::<PortInfo>(LEAF, 2).unwrap().hoq_life(),
        QueueLifetime(9)
    );

    assert!(matches!(
        client.get::<NodeInfo>(Guid(1), ()),
        Err(Error::NoPath { .. })
    ));
    assert!(matches!(
        client.get::<NodeDescription>(Lid(999), ()),
        Err(Error::Timeout { .. })
    ));
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn tables_are_whole_empty_or_an_error() {
    let (_fabric, mut client) = managed();
    let all = Query::<NodeRecord>::new();
    let one = all.with(NodeRecord::LID, leaf_lid(&mut client));
    let table = client.table(&one).unwrap();
    assert_eq!(table, [client.record(one.get()).unwrap()]);
    assert_eq!(table[0].node_info().node_guid(), LEAF);
    assert_eq!(
        client.table(&all.with(NodeRecord::LID, Lid(999))).unwrap(),
        []
    );
    assert!(matches!(client.table(&all), Err(Error::Cut { .. })));
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn a_bound_that_is_too_new_is_applied_here() {
    let (_fabric, mut client) = managed();
    let paths = Query::<PathRecord>::new()
        .with(PathRecord::SLID, client.local().unwrap().lid)
        .with(PathRecord::DLID, leaf_lid(&mut client));
    let all = client.table(&paths).unwrap();
    assert_eq!(all.len(), 1);
    let too_fast = paths.select(Selector::Exactly, Rate::GBPS_800);
    for (query, expected) in [
        (
            paths.at_most(Rate::GBPS_600).at_least(Mtu::MTU_512),
            &all[..],
        ),
        (too_fast, &[]),
    ] {
        let refusal = client.call(Target::Sa, query.get_table()).unwrap();
        assert_eq!(refusal.view().status(), SaStatus::REQUEST_INVALID.into());
        assert_eq!(client.table(&query).unwrap(), expected);
    }
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn a_port_creates_and_leaves_a_group() {
    let (_fabric, mut client) = managed();
    let (group, me) = (
        "ff12:1234::42".parse().unwrap(),
        client.local().unwrap().gid,
    );
    let member = Query::membership(group, me, JoinState::FULL_MEMBER);
    let joined = client
        .record(member.create(PKey::DEFAULT, QKey(7)))
        .unwrap();
    let groups = Query::new().with(McMemberRecord::MGID, group);
    assert_eq!(client.table(&groups).unwrap()[0].mlid(), joined.mlid());
    client.record(member.leave()).unwrap();
    assert_eq!(client.table(&groups).unwrap(), []);
}

/// `cargo test --test` builds no examples, so this does.
fn example(name: &str) -> PathBuf {
    let build = [
        "build",
        "--package=ib-umad",
        "--message-format=json-render-diagnostics",
        "--example",
        name,
    ];
    let messages = stdout(Command::new(env!("CARGO")).args(build));
    let messages = messages
        .lines()
        .map(|line| line.parse::<serde_json::Value>().unwrap());
    messages
        .filter_map(|message| Some(message["executable"].as_str()?.into()))
        .next_back()
        .unwrap()
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn the_examples_run() {
    let [sa_query, tokio] = ["sa_query", "tokio"].map(example);
    let (fabric, mut client) = managed();
    let lid = leaf_lid(&mut client);
    let run = |program: &PathBuf, line: String| {
        let mut command = Command::new(program);
        let output = command
            .args(line.split(' '))
            .env("IBSIM_SOCKNAME", fabric.socket_name())
            .output()
            .unwrap();
        (
            output.status.success(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    let node = format!("LID {lid}: port 0 of Switch {LEAF} {LEAF_NAME:?}\n");
    let name = format!("LID {lid}: {LEAF_NAME:?}\n");
    assert_eq!(
        run(&sa_query, format!("{lid} --min-mtu 4096")),
        (true, node)
    );
    assert_eq!(
        run(&tokio, vec![lid.to_string(); 50].join(" ")),
        (true, name.repeat(50))
    );
    for (program, line, succeeds, text) in [
        (
            &sa_query,
            lid.to_string(),
            true,
            "P_Key 0xffff, SL 0, MTU 1024, 10 Gb/s",
        ),
        (&sa_query, "999".into(), false, "No Records"),
        (&tokio, "999".into(), false, "no reply from LID 999"),
    ] {
        let (succeeded, output) = run(program, line);
        assert!(succeeded == succeeds && output.contains(text), "{output}");
    }
}
