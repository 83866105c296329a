//! The server under ibsim, with OpenSM and infiniband-diags at the other end.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread;

use ib_layout_tests::simulator::{Fabric, stdout};
use ib_mad_types::Lid;
use ib_mad_types::class::{Class, Subn, SubnAdm};
use ib_mad_types::common::{InformInfoWire, Method, Status, TrapNumber};
use ib_mad_types::sa::{LinkRecord, Query};
use ib_mad_types::smp::{DirectedPath, PortCapabilities, PortInfo, SmInfoWire};
use ib_umad::port::Simulator;
use ib_umad::{Client, Server};

use crate::links;
use crate::simulator::{PATIENCE, TOPOLOGY};

pub(crate) const HEAD: Lid = Lid(5);

fn connect(fabric: &Fabric) -> Simulator {
    Simulator::connect(fabric.socket_name()).unwrap()
}

/// A fabric whose first node looks to itself for the subnet manager.
pub(crate) fn self_managed() -> Fabric {
    let fabric = Fabric::start(TOPOLOGY);
    let mut client = Client::new(connect(&fabric));
    let here = DirectedPath::default();
    let info = client.get::<PortInfo>(here, 1).unwrap().to_set();
    client
        .set(here, 1, &info.with_lid(HEAD).with_master_sm_lid(HEAD))
        .unwrap();
    fabric
}

/// Answers one query with so many links, and leaves at once.
fn serve_links(fabric: &Fabric, count: u16) -> thread::JoinHandle<()> {
    let mut server = Server::new(connect(fabric));
    server.register::<SubnAdm>(&[Method::GET_TABLE]).unwrap();
    thread::spawn(move || {
        let request = server.receive(PATIENCE).unwrap().unwrap();
        let sent = server.reply_table::<LinkRecord>(&request, links(count));
        assert_eq!(sent.is_ok(), count <= 25);
    })
}

#[test]
#[ignore = "needs ibsim and infiniband-diags"]
fn saquery_reads_our_table() {
    let fabric = self_managed();
    // ibsim's preloaded library gives the C tools only the first 224 bytes, which hold 21 links.
    let server = serve_links(&fabric, 21);
    let said = fabric.run("saquery -t 60000 LR").replace('.', "");
    server.join().unwrap();
    let lids: Vec<u16> = said
        .lines()
        .filter_map(|line| line.trim().strip_prefix("ToLID")?.parse().ok())
        .collect();
    assert_eq!(lids, Vec::from_iter(101..=121), "{said}");
}

#[test]
#[ignore = "needs ibsim"]
fn our_client_reads_a_table_only_if_it_is_surely_whole() {
    let fabric = self_managed();
    let mut client = Client::new(connect(&fabric));
    for count in [0, 24, 25, 26] {
        let server = serve_links(&fabric, count);
        let table = client.table(&Query::<LinkRecord>::new());
        server.join().unwrap();
        assert_eq!(table.ok(), (count < 25).then(|| links(count)), "{count}");
    }
}

#[test]
#[ignore = "needs ibsim"]
fn a_server_answers_its_own_client_and_the_port_refuses_other_methods() {
    let fabric = self_managed();
    let mut server = Server::new(connect(&fabric));
    server.register::<SubnAdm>(&[Method::GET_TABLE]).unwrap();
    let query = Query::<LinkRecord>::new();
    let ticket = server.client().submit(HEAD, query.get_table()).unwrap();
    let unregistered = server.client().call(HEAD, query.get()).unwrap();
    assert_eq!(unregistered.view().status(), Status::UNSUPPORTED_ATTRIBUTE);

    let request = server.receive(PATIENCE).unwrap().unwrap();
    server
        .reply_table::<LinkRecord>(&request, links(3))
        .unwrap();
    let (ended, response) = server.client().next_result().unwrap().unwrap();
    assert_eq!(
        (ended, response.unwrap().table::<LinkRecord>().unwrap()),
        (ticket, links(3))
    );
}

#[test]
#[ignore = "needs ibsim and OpenSM"]
fn a_subscriber_gets_its_reports_from_opensm() {
    let mut fabric = Fabric::start(TOPOLOGY);
    fabric.start_subnet_manager();
    let port = Simulator::connect_at(fabric.socket_name(), "node").unwrap();
    let mut server = Server::new(port);
    server.register::<SubnAdm>(&[Method::REPORT]).unwrap();
    let client = server.client();
    let own = client.get::<PortInfo>(DirectedPath::default(), 1).unwrap();
    assert!(!own.capability_mask().contains(PortCapabilities::IS_SM));

    let sa = own.master_sm_lid();
    let subscribe = SubnAdm::set(&InformInfoWire::subscription(TrapNumber::ALL));
    client
        .call(sa, subscribe)
        .unwrap()
        .view()
        .check_status()
        .unwrap();
    fabric.console(r#"Unlink "switch"[3]"#);
    for trap in [
        TrapNumber::LINK_STATE_CHANGED,
        TrapNumber::GID_OUT_OF_SERVICE,
    ] {
        let report = server.receive(PATIENCE).unwrap().unwrap();
        assert_eq!(report.source().lid, sa);
        assert_eq!(report.view().notice().unwrap().fields().trap_number(), trap);
        server.acknowledge(&report).unwrap();
    }
}

#[test]
#[ignore = "needs ibsim and infiniband-diags"]
fn a_subnet_manager_has_the_capability_and_answers_sminfo() {
    let fabric = self_managed();
    let mut port = connect(&fabric);
    port.claim_subnet_manager().unwrap();
    assert!(fabric.run("smpquery -D portinfo 0").contains("IsSM\n"));
    let mut server = Server::new(port);
    server.register::<Subn>(&[Method::GET]).unwrap();
    let serving = thread::spawn(move || {
        for priority in [11, 12] {
            let request = server.receive(PATIENCE).unwrap().unwrap();
            let info = SmInfoWire::default().with_priority(priority);
            let reply = request
                .view()
                .reply()
                .unwrap()
                .with_attribute(&info)
                .unwrap();
            server.reply(&request, reply).unwrap();
        }
    });
    assert!(fabric.run("sminfo -t 60000").contains("priority 11"));
    let afar = stdout(
        fabric
            .command("sminfo")
            .args(["-t", "60000", "-D", "0,1,1"])
            .env("SIM_HOST", "node"),
    );
    assert!(afar.contains("priority 12"), "{afar}");
    serving.join().unwrap();
    assert!(!fabric.run("smpquery -D portinfo 0").contains("IsSM\n"));
}

#[test]
#[ignore = "needs ibsim and infiniband-diags"]
fn the_example_serves_saquery_until_the_simulator_ends() {
    let fabric = self_managed();
    let mut example = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--package=ib-umad", "--example=serve"])
        .env("IBSIM_SOCKNAME", fabric.socket_name())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(example.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "serving at LID 5");
    let said = fabric.run("saquery -t 60000 NR").replace('.', "");
    assert!(
        said.contains("node_guid0x0000000000000100") && said.contains("NodeDescriptionhead"),
        "{said}"
    );
    assert_eq!(lines.next().unwrap().unwrap(), "answered LID 5");
    drop(fabric);
    let ending = String::from_utf8(example.wait_with_output().unwrap().stderr).unwrap();
    assert!(ending.contains("no simulator listens"), "{ending}");
}
