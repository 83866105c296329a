//! The port against ibsim itself.

use std::thread;
use std::time::Duration;

use ib_layout_tests::simulator::Fabric;
use ib_mad_types::class::{Class, Subn, SubnAdm};
use ib_mad_types::common::{Method, MgmtClass, TransactionId};
use ib_mad_types::sa::{LinkRecord, NodeRecord, Query};
use ib_mad_types::smp::{DirectedPath, NodeInfo, PortInfo, PortState};
use ib_mad_types::{Lid, MadView};
use ib_umad::Client;
use ib_umad::port::{Address, Arrival, Port, PortError, Received, Simulator};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::live::{HEAD, self_managed};

pub(crate) const TOPOLOGY: &str = r#"
caguid=0x100
Ca 1 "head"
[1] "switch"[1]

switchguid=0x200
Switch 8 "switch"
[1] "head"[1]
[2] "node"[1]
[3] "spare"[1]

caguid=0x300
Ca 1 "node"
[1] "switch"[2]

caguid=0x400
Ca 1 "spare"
[1] "switch"[3]
"#;

/// Only a hang comes near it.
pub(crate) const PATIENCE: Option<Duration> = Some(Duration::from_secs(60));

const DIRECTED: Address = Address::new(Lid::PERMISSIVE, MgmtClass::SUBN_DIRECTED_ROUTE);

fn ask_node(port: &mut Simulator, path: &str, id: u32) -> Result<(), PortError> {
    let request = Subn::get::<NodeInfo>().with_transaction_id(TransactionId(id.into()));
    port.send(
        &DIRECTED,
        request.directed(&path.parse().unwrap()).as_bytes(),
        PATIENCE,
    )
}

fn next(port: &mut Simulator) -> (Received, Vec<u8>) {
    let mut message = Vec::new();
    (
        port.receive(&mut message, PATIENCE).unwrap().unwrap(),
        message,
    )
}

fn is_readable(port: &Simulator) -> bool {
    let fd = port.fd().unwrap();
    poll(
        &mut [PollFd::new(&fd, PollFlags::IN)],
        Some(&Timespec::default()),
    )
    .unwrap()
        == 1
}

#[test]
fn a_name_with_no_simulator_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let unused = folder.path().to_str().unwrap();
    let error = Simulator::connect(unused).unwrap_err();
    assert!(matches!(error, PortError::NoSimulator { name, .. } if name == unused));
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn the_local_port_is_what_smpquery_says() {
    let mut fabric = Fabric::start(TOPOLOGY);
    let mut port = Simulator::connect_at(fabric.socket_name(), "node").unwrap();
    assert_eq!(port.local().unwrap().sm_lid, Lid(0));
    fabric.start_subnet_manager();
    let local = port.local().unwrap();
    let said = fabric.run("smpquery -D portinfo 0,1,2") + &fabric.run("smpquery -D nodeinfo 0,1,2");
    let said = said.replace('.', "");
    for line in [
        format!("\nLid:{}\n", local.lid.0),
        format!("\nSMLid:{}\n", local.sm_lid.0),
        format!("\nGidPrefix:{:#018x}\n", local.gid.prefix().0),
        format!("\nPortGuid:{:#018x}\n", local.gid.guid().0),
        format!("\nLocalPort:{}\n", local.number),
    ] {
        assert!(said.contains(&line), "{line} in {said}");
    }
    assert_eq!(
        (local.state, local.p_keys[0].0),
        (PortState::ACTIVE, 0xffff)
    );
}

#[test]
#[ignore = "needs ibsim"]
fn a_refusal_names_its_cause_and_a_drop_frees_a_place() {
    let fabric = Fabric::start(TOPOLOGY);
    let name = fabric.socket_name();
    let cause = |node| Simulator::connect_at(name, node).unwrap_err().to_string();
    let error = Simulator::connect_at(name, "nobody").unwrap_err();
    assert!(matches!(error, PortError::NoSuchNode { node, .. } if node == "nobody"));
    assert!(cause("a name that is longer than ibsim takes").contains("1 to 31 bytes"));
    let mut ports: Vec<_> = (0..10).map(|_| Simulator::connect(name).unwrap()).collect();
    let error = Simulator::connect_at(name, "node").unwrap_err();
    assert!(matches!(error, PortError::SimulatorFull { .. }), "{error}");
    ports.pop();
    Simulator::connect(name).unwrap();

    // A lower place is free, so registering moves the port.
    ports.remove(0);
    ports[3].register(SubnAdm::ID, 2, &[Method::GET]).unwrap();
    let second = ports[4].register(SubnAdm::ID, 2, &[Method::REPORT]);
    assert!(matches!(second, Err(PortError::NodeTaken { .. })));
    for port in &mut ports {
        ask_node(port, "0,1", 1).unwrap();
        assert_eq!(next(port).0.kind, Arrival::Whole);
    }
}

#[test]
#[ignore = "needs ibsim"]
fn thousands_in_flight_come_back_in_order() {
    let fabric = Fabric::start(TOPOLOGY);
    let mut port = Simulator::connect(fabric.socket_name()).unwrap();
    for id in 0..5000 {
        // Nothing is behind port 7.
        ask_node(&mut port, ["0,1,2", "0,1,7"][id as usize % 2], id).unwrap();
    }
    port.local().unwrap();
    // This moves all replies out of the socket, where an event loop must still see them.
    port.register(SubnAdm::ID, 2, &[Method::GET]).unwrap();
    for id in 0..5000 {
        assert!(is_readable(&port));
        let (received, message) = next(&mut port);
        let mad = MadView::parse(&message).unwrap();
        let expected = [
            (Arrival::Whole, Method::GET_RESP),
            (Arrival::Unanswered, Method::GET),
        ];
        assert_eq!((received.kind, mad.method()), expected[id as usize % 2]);
        assert_eq!(
            (received.address, mad.transaction_id().low()),
            (DIRECTED, id)
        );
    }
    assert!(!is_readable(&port));
    assert!(
        port.receive(&mut Vec::new(), Some(Duration::from_millis(5)))
            .unwrap()
            .is_none()
    );
}

#[test]
#[ignore = "needs ibsim"]
fn the_end_of_the_simulator_ends_a_wait() {
    let fabric = Fabric::start(TOPOLOGY);
    let mut port = Simulator::connect(fabric.socket_name()).unwrap();
    let waiting = thread::spawn(move || {
        [
            port.receive(&mut Vec::new(), None).unwrap_err(),
            ask_node(&mut port, "0", 1).unwrap_err(),
        ]
    });
    drop(fabric);
    for error in waiting.join().unwrap() {
        assert!(matches!(error, PortError::NoSimulator { .. }), "{error}");
    }
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn a_long_table_of_opensm_is_cut_and_a_short_one_whole() {
    let mut fabric = Fabric::start(TOPOLOGY);
    fabric.start_subnet_manager();
    let mut port = Simulator::connect_at(fabric.socket_name(), "node").unwrap();
    let sa = Address::new(port.local().unwrap().sm_lid, MgmtClass::SUBN_ADM);
    let mut ask = |to: Address, request: &[u8]| {
        port.send(&to, request, PATIENCE).unwrap();
        let (received, message) = next(&mut port);
        assert_eq!(received.address, to);
        (received.kind, message.len())
    };
    let nodes = Query::<NodeRecord>::new();
    let node = |lid| nodes.with(NodeRecord::LID, lid);
    assert_eq!(ask(sa, nodes.get_table().as_bytes()), (Arrival::Cut, 256));
    assert_eq!(
        ask(sa, node(sa.lid).get_table().as_bytes()),
        (Arrival::Whole, 56 + 112)
    );
    assert_eq!(
        ask(sa, node(Lid(99)).get_table().as_bytes()).0,
        Arrival::Whole
    );
    assert_eq!(ask(sa, nodes.get().as_bytes()).0, Arrival::Whole);
    let links = Query::<LinkRecord>::new().get_table();
    assert_eq!(ask(sa, links.as_bytes()), (Arrival::Whole, 56 + 6 * 8));
    let nowhere = Address::new(Lid(99), MgmtClass::SUBN_ADM);
    assert_eq!(ask(nowhere, links.as_bytes()).0, Arrival::Unanswered);
    assert!(matches!(
        port.send(&sa, &[1; 257], None),
        Err(PortError::TooLong {
            len: 257,
            limit: 256,
            ..
        })
    ));
    assert!(matches!(
        port.send(&sa, &[1; 23], None),
        Err(PortError::TooShort { len: 23, .. })
    ));
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn a_request_whose_reply_is_dropped_comes_back_as_the_request() {
    let mut fabric = Fabric::start(TOPOLOGY);
    fabric.start_subnet_manager();
    let connect = || Simulator::connect_at(fabric.socket_name(), "node").unwrap();
    // With a LID that the switch does not know, requests leave but replies find no way back.
    let mut client = Client::new(connect());
    let here = DirectedPath::default();
    let info = client.get::<PortInfo>(here, 1).unwrap().to_set();
    client.set(here, 1, &info.with_lid(Lid(50))).unwrap();

    let mut port = connect();
    let to = Address::new(info.master_sm_lid(), MgmtClass::SUBN_LID_ROUTED);
    port.send(&to, Subn::get::<NodeInfo>().as_bytes(), PATIENCE)
        .unwrap();
    let (received, message) = next(&mut port);
    let mad = MadView::parse(&message).unwrap();
    assert_eq!(
        (received, mad.method()),
        (Received::new(to, Arrival::Unanswered), Method::GET)
    );
    // The data shows that the node had answered.
    assert_eq!(mad.attribute::<NodeInfo>().unwrap().node_guid().0, 0x100);
}

#[test]
#[ignore = "needs ibsim"]
fn a_full_segment_is_whole_only_if_it_is_the_last() {
    let fabric = self_managed();
    let mut port = Simulator::connect(fabric.socket_name()).unwrap();
    port.register(SubnAdm::ID, 2, &[Method::GET_MULTI]).unwrap();
    let mut request = *Query::<LinkRecord>::new()
        .request(Method::GET_MULTI)
        .as_bytes();
    // RMPP's version, type and flags: Active alone, with First, and with Last too.
    for (rmpp, kind) in [
        ([0, 0, 1], Arrival::Cut),
        ([1, 1, 3], Arrival::Cut),
        ([1, 1, 7], Arrival::Whole),
    ] {
        request[24..27].copy_from_slice(&rmpp);
        port.send(&Address::new(HEAD, MgmtClass::SUBN_ADM), &request, None)
            .unwrap();
        assert_eq!(next(&mut port).0.kind, kind, "{rmpp:?}");
    }
}
