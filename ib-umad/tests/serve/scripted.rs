//! The server on a port that the test feeds and reads.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use ib_mad_types::class::{Class, ClassId, Subn, SubnAdm};
use ib_mad_types::common::{Method, MgmtClass, NoticeWire, Status, TransactionId};
use ib_mad_types::sa::{LinkRecord, Query};
use ib_mad_types::smp::{NodeInfo, NoticeSmpWire};
use ib_mad_types::{Lid, MadView, ServiceLevel};
use ib_umad::port::{Address, Arrival, LocalPort, Port, PortError, Received};
use ib_umad::server::{Incoming, ReplyError, Server};

use crate::links;

const NOW: Option<Duration> = Some(Duration::ZERO);

#[derive(Default)]
struct Script {
    arriving: VecDeque<(Vec<u8>, Arrival)>,
    sent: Vec<(Address, Vec<u8>)>,
    registered: Vec<(ClassId, u8, Vec<Method>)>,
    limit: Option<usize>,
}

/// It answers each SMP Get, behind whatever is already arriving.
#[derive(Clone, Default)]
struct Scripted(Arc<Mutex<Script>>);

fn peer() -> Address {
    let mut address = Address::new(Lid(7), MgmtClass::SUBN_ADM);
    (address.sl, address.p_key_index) = (ServiceLevel(3), 2);
    address
}

impl Scripted {
    fn script(&self) -> MutexGuard<'_, Script> {
        self.0.lock().unwrap()
    }

    fn feed(&self, message: impl AsRef<[u8]>, kind: Arrival) {
        self.script()
            .arriving
            .push_back((message.as_ref().to_vec(), kind));
    }

    fn deliver(&self, server: &mut Server, request: impl AsRef<[u8]>) -> Incoming {
        self.feed(request, Arrival::Whole);
        server.receive(NOW).unwrap().unwrap()
    }

    fn only_reply(&self) -> Vec<u8> {
        let [(to, reply)] = <[_; 1]>::try_from(std::mem::take(&mut self.script().sent)).unwrap();
        assert_eq!(to, peer());
        reply
    }
}

impl Port for Scripted {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        let mut local = LocalPort::default();
        (local.lid, local.state) = (Lid(1), ib_mad_types::smp::PortState::ACTIVE);
        Ok(local)
    }

    fn register(
        &mut self,
        class: ClassId,
        version: u8,
        methods: &[Method],
    ) -> Result<(), PortError> {
        self.script()
            .registered
            .push((class, version, methods.to_vec()));
        Ok(())
    }

    fn send(&mut self, to: &Address, message: &[u8], _: Option<Duration>) -> Result<(), PortError> {
        let len = message.len();
        if let Some(limit) = self.script().limit.filter(|&limit| len > limit) {
            return Err(PortError::too_long(len, limit));
        }
        let mad = MadView::parse(message).unwrap();
        if mad.mgmt_class().is_smp() && mad.method() == Method::GET {
            self.feed(mad.reply().unwrap(), Arrival::Whole);
        }
        self.script().sent.push((*to, message.to_vec()));
        Ok(())
    }

    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        _: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        Ok(self.script().arriving.pop_front().map(|(bytes, kind)| {
            *message = bytes;
            let is_smp_reply = message.starts_with(&[1, 1, 1, 0x81]);
            let smi = Address::new(peer().lid, MgmtClass::SUBN_LID_ROUTED);
            Received::new(if is_smp_reply { smi } else { peer() }, kind)
        }))
    }
}

fn server() -> (Scripted, Server) {
    let port = Scripted::default();
    (port.clone(), Server::new(port))
}

fn report(id: u64) -> impl AsRef<[u8]> {
    SubnAdm::request(Method::REPORT, &NoticeWire::default()).with_transaction_id(TransactionId(id))
}

#[test]
fn a_table_of_any_length_goes_whole_to_the_source() {
    let (port, mut server) = server();
    server.register::<SubnAdm>(&[Method::GET_TABLE]).unwrap();
    assert_eq!(
        port.script().registered,
        [(ClassId::new(MgmtClass(3)), 2, vec![Method(0x12)])]
    );
    for count in [0, 1, 25, 26, 10_000] {
        let request = port.deliver(&mut server, Query::<LinkRecord>::new().get_table());
        assert_eq!(request.source(), peer());
        server
            .reply_table::<LinkRecord>(&request, links(count))
            .unwrap();
        let reply = port.only_reply();
        let records: Vec<u8> = links(count).iter().flat_map(|link| link.0).collect();
        // GetTableResp, success, and RMPP's Active flag.
        assert_eq!((&reply[3..6], reply[26] & 7), (&[0x92, 0, 0][..], 1));
        assert_eq!(reply[56..], records);
    }
}

#[test]
fn a_get_takes_exactly_one_record() {
    let (port, mut server) = server();
    for (count, sa_status) in [(0, 3), (1, 0), (2, 4)] {
        let request = port.deliver(&mut server, Query::<LinkRecord>::new().get());
        server
            .reply_table::<LinkRecord>(&request, links(count))
            .unwrap();
        assert_eq!(port.only_reply()[3..6], [0x81, sa_status, 0]);
    }
}

#[test]
fn a_table_that_the_port_cannot_carry_fails_at_both_ends() {
    let (port, mut server) = server();
    port.script().limit = Some(256);
    let request = port.deliver(&mut server, Query::<LinkRecord>::new().get_table());
    let error = server
        .reply_table::<LinkRecord>(&request, links(26))
        .unwrap_err();
    assert!(matches!(
        error,
        ReplyError::Port(PortError::TooLong {
            len: 264,
            limit: 256,
            ..
        })
    ));
    assert_eq!(port.only_reply()[3..6], [0x92, 1, 0]);
}

#[test]
fn only_reports_and_traps_are_acknowledged() {
    let (port, mut server) = server();
    let request = port.deliver(&mut server, report(9));
    server.acknowledge(&request).unwrap();
    let reply = port.only_reply();
    assert_eq!((reply[3], reply[15]), (0x86, 9));

    let request = port.deliver(&mut server, Subn::trap(&NoticeSmpWire::default()));
    server.acknowledge(&request).unwrap();
    assert_eq!(port.only_reply()[3], 0x07);

    let request = port.deliver(&mut server, Query::<LinkRecord>::new().get());
    assert!(matches!(
        server.acknowledge(&request),
        Err(ReplyError::NotANotice {
            method: Method::GET,
            ..
        })
    ));
    assert!(port.script().sent.is_empty());
}

#[test]
fn the_reply_to_another_request_is_not_sent() {
    let (port, mut server) = server();
    let [first, second] = [1, 1 << 32 | 1].map(|id| port.deliver(&mut server, report(id)));
    let crossed = server.reply(&first, second.view().reply().unwrap());
    assert!(matches!(crossed, Err(ReplyError::Unrelated)));
    assert!(matches!(
        server.reply(&first, first.view()),
        Err(ReplyError::Unrelated)
    ));
    assert!(matches!(
        server.reply(&first, [0; 3]),
        Err(ReplyError::Mad(_))
    ));
    assert!(port.script().sent.is_empty());
}

#[test]
fn cut_and_malformed_requests_are_dropped() {
    let (port, mut server) = server();
    let request = Query::<LinkRecord>::new().get_table();
    port.feed([], Arrival::Whole);
    port.feed(&request.as_bytes()[..55], Arrival::Whole);
    port.feed(request, Arrival::Cut);
    // An RMPP Ack: version 1, type 2, Active.
    let mut ack = *request.as_bytes();
    ack[24..27].copy_from_slice(&[1, 2, 1]);
    port.feed(ack, Arrival::Whole);
    port.feed(
        &request.view().reply().unwrap().as_bytes()[..24],
        Arrival::Unanswered,
    );
    let sound = port.deliver(&mut server, report(1));
    assert_eq!(
        (sound.view().method(), server.dropped_requests()),
        (Method::REPORT, 2)
    );
}

#[test]
fn random_requests_get_their_own_reply_or_an_error() {
    let (port, mut server) = server();
    let mut random = fastrand::Rng::with_seed(15);
    let mut answered = 0;
    for _ in 0..5000 {
        let mut bytes = vec![0; random.usize(..300)];
        random.fill(&mut bytes);
        if let [_, class, _, method, ..] = &mut bytes[..] {
            *class = random.choice([1, 3, 3, 4, 5, 0x32, 0x81, *class]).unwrap();
            *method = random.choice([1, 2, 3, 5, 6, 0x12, 0x14, *method]).unwrap();
        }
        port.feed(&bytes, Arrival::Whole);
        let Some(request) = server.receive(NOW).unwrap() else {
            continue;
        };
        let sent = match random.u8(..3) {
            0 => server.acknowledge(&request),
            1 => server.refuse(&request, Status::BUSY),
            _ => server.reply_table::<LinkRecord>(&request, links(random.u16(..3))),
        };
        if sent.is_ok() {
            assert_eq!(port.only_reply()[8..16], bytes[8..16]);
            answered += 1;
        }
        assert!(port.script().sent.is_empty());
    }
    assert!(answered > 1000, "{answered}");
}

#[test]
fn requests_wait_in_order_while_the_client_reads_up_to_the_limit() {
    let (port, mut server) = server();
    (0..1028).for_each(|id| port.feed(report(id), Arrival::Whole));
    server.client().get::<NodeInfo>(peer().lid, ()).unwrap();
    let ids: Vec<_> = std::iter::from_fn(|| server.receive(NOW).unwrap())
        .map(|request| request.view().transaction_id().0)
        .collect();
    assert_eq!(ids, Vec::from_iter(0..1024));
    assert_eq!(server.dropped_requests(), 4);
}
