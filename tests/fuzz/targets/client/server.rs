//! The server. The input is the messages that reach it, each with what the program does about it.

use std::time::Duration;

use ib_layout_fuzz::port::ScriptedPort;
use ib_layout_fuzz::seeds::recordings;
use ib_layout_fuzz::{assert_printable, pick};
use ib_mad_types::common::{Mad, Method, MgmtClass, Status};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::sa::{PathRecord, PathRecordWire};
use ib_mad_types::smp::NodeInfo;
use ib_mad_types::{Lid, MadView, Part};
use ib_umad::Server;
use ib_umad::port::{Address, Arrival, PortError, Received};
use ib_umad::server::{Incoming, ReplyError};

/// A step is an action, a number of records, how much of the MAD is missing, and the MAD's start.
const STEP: usize = 3 + 64;

/// Each action on a request of each class and method that was recorded.
pub fn seeds() -> Vec<Vec<u8>> {
    let mut mads: Vec<_> = recordings()
        .into_iter()
        .flatten()
        .map(|mad| mad.bytes)
        .collect();
    let kind = |bytes: &Vec<u8>| {
        MadView::parse(bytes)
            .map(|mad| (mad.mgmt_class().0, mad.method().0))
            .ok()
    };
    mads.sort_by_key(kind);
    mads.dedup_by_key(|bytes| kind(bytes));
    let script = |mad: &Vec<u8>| {
        (0..5)
            .flat_map(|action| [&[action, 5, 0], &mad[..STEP - 3]].concat())
            .collect()
    };
    mads.iter().map(script).collect()
}

pub fn run(script: &[u8]) {
    let port = ScriptedPort::new(&[], |_, request| request.reply().ok());
    let mut server = Server::from(port.client(1));
    let (mut wanted, mut unwanted) = (Vec::new(), 0);
    for (lid, step) in (1..).zip(script.chunks_exact(STEP)) {
        let (&[action, records, missing], start) = step.split_first_chunk().unwrap();
        let mut bytes = start.to_vec();
        bytes.resize(Mad::SIZE - usize::from(missing), 0);
        let source = Address::new(Lid(lid), MgmtClass::SUBN_ADM);
        let kind = *pick(
            &[
                Arrival::Whole,
                Arrival::Whole,
                Arrival::Cut,
                Arrival::Unanswered,
            ],
            action / 64,
        );
        match MadView::parse(&bytes) {
            Ok(mad) if mad.is_response() || kind == Arrival::Unanswered => {}
            Ok(mad) if mad.part() == Part::Whole && kind == Arrival::Whole => {
                wanted.push((source, bytes.clone(), action, records));
            }
            Ok(_) => unwanted += 1,
            Err(_) => {}
        }
        port.state()
            .inbox
            .push_back((Received::new(source, kind), bytes));
        if action & 0x20 != 0 {
            // The requests that come during a call are kept.
            server.client().get::<NodeInfo>(Lid(0x100), ()).unwrap();
        }
    }
    for (source, bytes, action, records) in wanted {
        let request = server
            .receive(Some(Duration::ZERO))
            .unwrap()
            .expect("a request is lost");
        assert_eq!(
            (request.source(), request.view().as_bytes()),
            (source, &bytes[..])
        );
        answer(&mut server, &port, &request, action, records % 16);
    }
    assert!(server.receive(Some(Duration::ZERO)).unwrap().is_none());
    assert_eq!(server.dropped_requests(), unwanted);
}

fn answer(server: &mut Server, port: &ScriptedPort, request: &Incoming, action: u8, records: u8) {
    let asked = request.view();
    let paths: Vec<_> = (1..=records)
        .map(|lid| PathRecordWire::default().with_dlid(Lid(lid.into())))
        .collect();
    port.state().longest_message = (action & 0x10 != 0).then_some(Mad::SIZE);
    let result = match action % 8 {
        0 => server.refuse(request, Status::UNSUPPORTED_ATTRIBUTE),
        1 => server.acknowledge(request),
        2 => server.reply(request, asked.as_bytes()),
        _ => server.reply_table::<PathRecord>(request, &paths),
    };
    // A table that the port cannot carry is refused.
    let is_answered = matches!(
        result,
        Ok(()) | Err(ReplyError::Port(PortError::TooLong { .. }))
    );
    let _ = result.map_err(assert_printable);
    let sent = std::mem::take(&mut port.state().outbox);
    assert_eq!(sent.len(), usize::from(is_answered));
    for (to, bytes) in sent {
        let reply = MadView::parse(&bytes).unwrap();
        assert!(reply.answers(&asked));
        assert_eq!(
            (to, reply.transaction_id()),
            (request.source(), asked.transaction_id())
        );
        if action % 8 > 2 && reply.status().is_success() && reply.method() == Method::GET_TABLE_RESP
        {
            let table = reply.table::<PathRecord>().unwrap();
            assert!(
                table
                    .into_iter()
                    .map(|path| path.dlid())
                    .eq(paths.iter().map(|path| path.dlid()))
            );
        }
    }
}
