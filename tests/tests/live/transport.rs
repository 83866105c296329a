//! What a client does when the subnet manager or a reply is missing.

use std::collections::VecDeque;
use std::thread;
use std::time::Duration;

use ib_layout::IbLayout;
use ib_layout_tests::recordings::sa_tables;
use ib_layout_tests::simulator::Fabric;
use ib_mad_types::class::ClassId;
use ib_mad_types::common::{MadHeader, Method, Status, TransactionId};
use ib_mad_types::pma::PortCounters;
use ib_mad_types::sa::{NodeRecord, NodeRecordWire, Query};
use ib_mad_types::smp::{DirectedPath, NodeInfo, NodeType, PortState};
use ib_mad_types::{Lid, MadView, QKey, Qpn, ServiceLevel};
use ib_umad::client::Options;
use ib_umad::port::{Address, Arrival, LocalPort, Port, PortError, Received};
use ib_umad::{Client, Error};

use crate::{FABRIC, LEAF, connect};

#[test]
#[ignore = "needs ibsim"]
fn a_missing_subnet_manager_is_named() {
    let fabric = Fabric::start(FABRIC);
    let mut client = connect(&fabric);
    for error in [
        client.table(&Query::<NodeRecord>::new()).unwrap_err(),
        client.get::<PortCounters>(Lid(3), 2).unwrap_err(),
    ] {
        assert!(error.to_string().contains("no subnet manager"), "{error}");
    }
}

#[test]
#[ignore = "needs ibsim"]
fn retries_get_through_a_lossy_link() {
    let mut fabric = Fabric::start(FABRIC);
    let mut client = connect(&fabric);
    let leaf = LEAF.parse::<DirectedPath>().unwrap();
    let expected = client.get::<NodeInfo>(leaf, ()).unwrap();
    fabric.console("Error \"leaf1\"[1] 30");
    let mut ask_often = |retries| {
        client.set_options(client.options().with_retries(retries));
        Result::<Vec<_>, _>::from_iter((0..100).map(|_| client.get::<NodeInfo>(leaf, ())))
    };
    assert!(matches!(ask_often(0), Err(Error::Timeout { .. })));
    assert_eq!(ask_often(60).unwrap(), [expected; 100]);
}

/// A port for what ibsim cannot do. It ignores some requests, and answers the next with a stray
/// refusal and then a recorded table that is longer than a MAD.
struct Replay {
    to_ignore: usize,
    replies: VecDeque<(Address, Vec<u8>)>,
}

const SM_LID: Lid = Lid(7);
const SM_SL: ServiceLevel = ServiceLevel(5);

impl Port for Replay {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        let mut local = LocalPort::default();
        (local.state, local.lid) = (PortState::ACTIVE, Lid(1));
        (local.sm_lid, local.sm_sl) = (SM_LID, SM_SL);
        Ok(local)
    }

    fn register(&mut self, _: ClassId, _: u8, _: &[Method]) -> Result<(), PortError> {
        unreachable!("a client needs no registration")
    }

    fn send(&mut self, to: &Address, request: &[u8], _: Option<Duration>) -> Result<(), PortError> {
        assert_eq!(
            (to.lid, to.qpn, to.sl, to.q_key),
            (SM_LID, Qpn(1), SM_SL, QKey(0x8001_0000))
        );
        if self.to_ignore > 0 {
            self.to_ignore -= 1;
            return Ok(());
        }
        let holds_nodes =
            |table: &Vec<u8>| MadView::parse(table).unwrap().table::<NodeRecord>().is_ok();
        let mut tables = sa_tables().into_iter().filter(holds_nodes);
        let table = tables.find(|table| table.len() > 256).unwrap();
        let id = MadHeader::view(request).unwrap().transaction_id();
        for (id, status) in [(TransactionId(id.0 + 1), Status(0x0100)), (id, Status(0))] {
            let mut reply = table.clone();
            let header = MadHeader::view_mut(&mut reply).unwrap();
            *header = header.with_transaction_id(id).with_status(status);
            self.replies.push_back((*to, reply));
        }
        Ok(())
    }

    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        timeout: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        let Some((from, reply)) = self.replies.pop_front() else {
            thread::sleep(timeout.expect("a client never waits for ever"));
            return Ok(None);
        };
        *message = reply;
        Ok(Some(Received::new(from, Arrival::Whole)))
    }
}

#[test]
fn a_long_table_arrives_after_silence_and_a_stray_reply() {
    let nodes = |to_ignore, timeout| {
        let port = Replay {
            to_ignore,
            replies: VecDeque::new(),
        };
        let options = Options::default().with_retries(2).with_timeout(timeout);
        Client::new(port)
            .with_options(options)
            .table(&Query::<NodeRecord>::new())
    };
    let found = nodes(2, Duration::from_secs(1)).unwrap();
    assert_eq!(found.len(), 12);
    let is_switch = |node: &&NodeRecordWire| node.node_info().node_type() == NodeType::SWITCH;
    assert_eq!(found.iter().filter(is_switch).count(), 4);
    let silence = nodes(3, Duration::from_millis(1));
    assert!(matches!(silence, Err(Error::Timeout { attempts: 3, .. })));
}
