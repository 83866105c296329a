//! The blocking client on a port that a closure answers.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use ib_mad_types::class::{Class, ClassId, Subn, SubnAdm};
use ib_mad_types::common::{Method, NoticeWire, Status, TransactionId};
use ib_mad_types::pma::{PortCounters, PortCountersWire};
use ib_mad_types::sa::{PathRecord, Query, SaStatus};
use ib_mad_types::smp::{GuidInfo, NodeInfo, PortInfo};
use ib_mad_types::{Lid, MadView, ManagementKey};
use ib_umad::client::Options;
use ib_umad::port::{Address, Arrival, LocalPort, Port, PortError, Received};
use ib_umad::{Client, Error, Server};

use crate::{SM_LID, echo, local};

pub(crate) type Inbox = VecDeque<(Received, Vec<u8>)>;

/// An empty message in the inbox makes `receive` fail.
struct Scripted<F> {
    on_send: F,
    inbox: Inbox,
    /// What arrives without end when the inbox is empty.
    flood: Option<(Received, Vec<u8>)>,
}

impl<F: FnMut(Address, &[u8], &mut Inbox) + Send> Port for Scripted<F> {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        Ok(local())
    }

    fn register(&mut self, _: ClassId, _: u8, _: &[Method]) -> Result<(), PortError> {
        Ok(())
    }

    fn send(&mut self, to: &Address, message: &[u8], _: Option<Duration>) -> Result<(), PortError> {
        if to.lid == Lid(13) {
            return Err(io::Error::other("refused").into());
        }
        (self.on_send)(*to, message, &mut self.inbox);
        Ok(())
    }

    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        timeout: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        let Some((received, bytes)) = self.inbox.pop_front().or_else(|| self.flood.clone()) else {
            std::thread::sleep(timeout.expect("nothing more will come"));
            return Ok(None);
        };
        if bytes.is_empty() {
            return Err(io::Error::other("gone").into());
        }
        *message = bytes;
        Ok(Some(received))
    }
}

pub(crate) fn client(on_send: impl FnMut(Address, &[u8], &mut Inbox) + Send + 'static) -> Client {
    Client::new(Scripted {
        on_send,
        inbox: Inbox::new(),
        flood: None,
    })
}

pub(crate) fn whole(from: Address, message: Vec<u8>) -> (Received, Vec<u8>) {
    (Received::new(from, Arrival::Whole), message)
}

fn report(id: u64) -> (Received, Vec<u8>) {
    let report = SubnAdm::request(Method::REPORT, &NoticeWire::default());
    let report = report.with_transaction_id(TransactionId(id));
    whole(
        Address::new(SM_LID, SubnAdm::ID.mgmt_class()),
        report.as_bytes().to_vec(),
    )
}

/// LID 2 refuses, LID 3 is silent, and the rest echo, the last request first.
fn peers(to: Address, request: &[u8], inbox: &mut Inbox) {
    inbox.push_front(match to.lid.0 {
        2 => whole(to, echo(request, Status::INVALID_VALUE)),
        3 => (Received::new(to, Arrival::Unanswered), request.to_vec()),
        _ => whole(to, echo(request, Status::SUCCESS)),
    });
}

#[test]
fn a_number_goes_where_the_attribute_keeps_it() {
    let (sent, seen) = std::sync::mpsc::channel();
    let mut client = client(move |to, request, inbox| {
        // The method, the modifier's last byte, and the data's second.
        sent.send([request[3], request[23], request[65]]).unwrap();
        peers(to, request, inbox);
    });
    client.get::<PortCounters>(Lid(4), 3).unwrap();
    client.set(Lid(4), 3, &PortCountersWire::default()).unwrap();
    client.get::<PortInfo>(Lid(4), 3).unwrap();
    client.get::<GuidInfo>(Lid(4), 2).unwrap();
    client.get::<NodeInfo>(Lid(4), ()).unwrap();
    assert_eq!(
        Vec::from_iter(seen.try_iter()),
        [[1, 0, 3], [2, 0, 3], [1, 3, 0], [1, 2, 0], [1, 0, 0]]
    );
}

#[test]
fn each_class_gets_its_own_key_unless_the_request_has_one() {
    let options = Options::default()
        .with_m_key(ManagementKey(1))
        .with_sm_key(ManagementKey(2))
        .with_b_key(ManagementKey(3))
        .with_cc_key(ManagementKey(4))
        .with_vendor_key(ManagementKey(5))
        .with_node_to_node_key(ManagementKey(6));
    let (sent, seen) = std::sync::mpsc::channel();
    let mut client = client(move |to, request, inbox| {
        sent.send(request.to_vec()).unwrap();
        peers(to, request, inbox);
    })
    .with_options(options);
    // A class, the last byte of its key, and the key. Performance management has none.
    for (class, last, key) in [
        (1, 31, 1),
        (3, 43, 2),
        (5, 31, 3),
        (0x21, 31, 4),
        (0x0a, 31, 5),
        (0x0c, 31, 6),
        (4, 31, 0),
    ] {
        for (given, expected) in [(0, key), (9, 9)] {
            let mut request = [0; 256];
            request[..4].copy_from_slice(&[1, class, 1, Method::GET.0]);
            request[last] = given;
            client.call(Lid(4), request).unwrap();
            request[last] = expected;
            assert_eq!(seen.recv().unwrap()[24..], request[24..], "class {class}");
        }
    }
}

#[test]
fn a_batch_gives_each_its_result_and_keeps_those_of_others() {
    let mut client = client(peers);
    let mut tickets =
        Vec::from_iter((0..30).map(|_| client.submit(Lid(4), Subn::get::<NodeInfo>()).unwrap()));
    client.get::<NodeInfo>(Lid(5), ()).unwrap();
    let results = client
        .get_many::<PortCounters>((0..100).map(|port| (Lid(port.into()), port)))
        .unwrap();
    assert_eq!(results.len(), 100);
    for (port, result) in (0..).zip(results) {
        match (port, result) {
            (0, Err(Error::WrongTarget { .. })) | (2, Err(Error::Status(_))) => {}
            (3, Err(Error::Timeout { .. })) | (13, Err(Error::Port(_))) => {}
            (1 | 4..13 | 14.., Ok(counters)) => assert_eq!(counters.port_select(), port),
            other => panic!("{other:?}"),
        }
    }
    while let Some((ticket, result)) = client.next_result().unwrap() {
        assert!(result.unwrap().view().is::<NodeInfo>());
        tickets.remove(tickets.binary_search(&ticket).unwrap());
    }
    assert_eq!(tickets, []);
}

#[test]
fn a_flood_does_not_hold_up_a_timeout_or_fill_the_memory() {
    let on_send = |_: Address, _: &[u8], inbox: &mut Inbox| inbox.extend((1..=3).map(report));
    let port = Scripted {
        on_send,
        inbox: Inbox::new(),
        flood: Some(report(0)),
    };
    let options = Options::default()
        .with_timeout(Duration::from_millis(2))
        .with_max_incoming(2);
    let mut client = Client::new(port).with_options(options);
    assert!(matches!(
        client.get::<NodeInfo>(Lid(4), ()),
        Err(Error::Timeout { attempts: 3, .. })
    ));
    let mut server = Server::from(client);
    assert!(server.dropped_requests() > 0);
    for id in [1, 2, 0] {
        let request = server.receive(None).unwrap().unwrap();
        let message = request.view().as_bytes().to_vec();
        assert_eq!(whole(request.source(), message), report(id));
    }
}

#[test]
fn replies_that_came_while_the_program_was_away_are_not_timeouts() {
    let options = Options::default()
        .with_timeout(Duration::from_millis(1))
        .with_retries(0);
    let mut client = client(peers).with_options(options);
    for _ in 0..4 {
        client.submit(Lid(4), Subn::get::<NodeInfo>()).unwrap();
    }
    std::thread::sleep(Duration::from_millis(5));
    let mut server = Server::from(client);
    assert!(server.receive(Some(Duration::ZERO)).unwrap().is_none());
    for _ in 0..4 {
        server.client().next_result().unwrap().unwrap().1.unwrap();
    }
}

#[test]
fn a_call_that_the_port_fails_leaves_nothing_pending() {
    let mut client = client(|to, _, inbox| inbox.push_back(whole(to, Vec::new())));
    assert!(matches!(
        client.get::<NodeInfo>(Lid(4), ()),
        Err(Error::Port(_))
    ));
    assert!(client.next_result().unwrap().is_none());
}

#[test]
fn a_call_that_the_port_fails_frees_its_places_and_keeps_the_requests_of_others() {
    for (window, earlier) in [(1, 3), (4, 1)] {
        let (sent, seen) = std::sync::mpsc::channel();
        let mut fails = true;
        let mut client = client(move |to, request, inbox| {
            sent.send(()).unwrap();
            if std::mem::take(&mut fails) {
                inbox.push_back(whole(to, Vec::new()));
            }
            inbox.push_back(whole(to, echo(request, Status::SUCCESS)));
        })
        .with_options(Options::default().with_smp_window(window));
        let submit = |client: &mut Client, count| {
            Vec::from_iter(
                (0..count).map(|_| client.submit(Lid(4), Subn::get::<NodeInfo>()).unwrap()),
            )
        };
        let tickets = submit(&mut client, earlier);
        assert!(client.get_many::<NodeInfo>([(Lid(5), ()); 6]).is_err());
        assert_eq!(client.pending(), earlier);
        for ticket in tickets {
            let (ended, result) = client.next_result().unwrap().unwrap();
            assert!(ended == ticket && result.is_ok());
        }
        seen.try_iter().for_each(drop);
        submit(&mut client, 10);
        assert_eq!(seen.try_iter().count(), window);
    }
}

#[test]
fn a_result_that_a_call_has_put_aside_is_still_pending() {
    let mut client = client(|to, request, inbox| {
        inbox.push_back(whole(to, echo(request, Status::SUCCESS)));
    });
    let get = Subn::get::<NodeInfo>();
    for _ in 0..3 {
        client.submit(Lid(4), get).unwrap();
    }
    client.call(Lid(5), get).unwrap();
    for _ in 0..2 {
        client.submit(Lid(4), get).unwrap();
    }
    assert_eq!(client.pending(), 5);
    let shown = format!("{client:?}");
    assert!(shown.ends_with("pending: 5, .. }"), "{shown}");
}

#[test]
fn no_records_is_an_empty_table_and_a_cut_one_an_error() {
    let query = Query::<PathRecord>::new();
    let mut none = client(|to, request, inbox| {
        inbox.push_back(whole(to, echo(request, SaStatus::NO_RECORDS)))
    });
    assert_eq!(none.table(&query).unwrap(), []);
    assert!(matches!(none.record(query.get()), Err(Error::Status(_))));

    // Three whole records, so that only the port's word shows the cut.
    for (kind, len) in [(Arrival::Whole, Some(3)), (Arrival::Cut, None)] {
        let mut sa = client(move |to, request, inbox| {
            let mut reply = echo(request, Status::SUCCESS)[..56 + 3 * 64].to_vec();
            reply[45] = 8;
            assert_eq!(
                MadView::parse(&reply)
                    .unwrap()
                    .raw_table()
                    .unwrap()
                    .stride(),
                64
            );
            inbox.push_back((Received::new(to, kind), reply));
        });
        match sa.table(&query) {
            Err(Error::Cut { len: 248, .. }) => assert_eq!(len, None),
            table => assert_eq!(Some(table.unwrap().len()), len),
        }
    }
}
