//! The client's state machine. The input is a script of requests, damaged replies and waits.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ib_layout_fuzz::{assert_printable, pick};
use ib_mad_types::class::{Class, PerfMgt, Subn};
use ib_mad_types::common::{ClassPortInfoWire, MadWire, Status};
use ib_mad_types::sa::{PathRecord, Query};
use ib_mad_types::smp::{DirectedPath, NodeInfo, PortState};
use ib_mad_types::{Gid, GidPrefix, Guid, Lid, MadView, PKey, QKey, Qpn, pma::PortCounters};
use ib_umad::Target;
use ib_umad::client::{Options, Requester};
use ib_umad::port::{Arrival, LocalPort, Received};

/// A step is its kind, a choice, a number, and pairs of an offset and a byte to add there.
const STEP: usize = 9;

const SUBMIT: u8 = 0;
const WAIT: u8 = 1;
const ANSWER: u8 = 2;
const BUSY: u8 = 3;
const REDIRECT: u8 = 4;
const CUT: u8 = 5;
const UNANSWERED: u8 = 6;

/// Each kind of request to each kind of target, with one event before its answers.
pub fn seeds() -> Vec<Vec<u8>> {
    let step = |kind, choice, number| -> [u8; STEP] { [kind, choice, number, 0, 0, 0, 0, 0, 0] };
    let scripts = (0..15).flat_map(|request| {
        (WAIT..=UNANSWERED).map(move |event| {
            let answer = step(ANSWER, 0, 0);
            [
                step(SUBMIT, request, 2),
                step(event, 0, 0),
                step(WAIT, 9, 0),
                answer,
                answer,
            ]
            .concat()
        })
    });
    scripts.collect()
}

pub fn run(script: &[u8]) {
    let mut local = LocalPort::default();
    (local.state, local.lid, local.sm_lid) = (PortState::ACTIVE, Lid(1), Lid(1));
    local.p_keys = vec![PKey(0xffff)];
    let mut requester = Requester::new(local, Options::default().with_window(3));
    let (mut now, mut sent, mut pending) = (Instant::now(), Vec::new(), HashMap::new());
    let mut steps = script.chunks_exact(STEP);
    loop {
        while let Some(out) = requester.poll_transmit(now) {
            sent.push((out.address, out.message.as_bytes().to_vec()));
        }
        while let Some((ticket, result)) = requester.poll_result() {
            let is_smp = pending.remove(&ticket).expect("a request has one result");
            match result {
                Ok(response) => {
                    assert!(response.view().is_response());
                    assert_eq!(response.view().mgmt_class().is_smp(), is_smp);
                    let _ = response.table::<PathRecord>().map_err(assert_printable);
                }
                Err(error) => assert_printable(error),
            }
        }
        assert_eq!(requester.pending(), pending.len());
        let Some(&[kind, choice, number, ref damage @ ..]) = steps.next() else {
            let Some(deadline) = requester.poll_timeout() else {
                break;
            };
            now = now.max(deadline);
            requester.handle_timeout(now);
            continue;
        };
        match kind % 8 {
            SUBMIT => {
                let targets = [
                    Lid(number.into()).into(),
                    Guid(number.into()).into(),
                    Gid::new(GidPrefix(1), Guid(number.into())).into(),
                    DirectedPath::LOCAL.into(),
                    Target::Sa,
                ];
                let requests: [MadWire; 3] = [
                    Subn::get::<NodeInfo>().into(),
                    PerfMgt::get::<PortCounters>().into(),
                    Query::<PathRecord>::new().get_table().into(),
                ];
                let request = pick(&requests, choice / 5);
                let is_smp = request.mad_header().mgmt_class().is_smp();
                let ticket = requester.submit(*pick(&targets, choice), request);
                pending.extend(ticket.map(|ticket| (ticket, is_smp)));
            }
            WAIT => {
                now += Duration::from_millis(8) * choice.into();
                requester.handle_timeout(now);
            }
            kind => {
                let Some((from, request)) = sent.iter().nth_back(usize::from(choice % 8)) else {
                    continue;
                };
                let (arrival, mut message) = event(kind, request);
                for pair in damage.chunks_exact(2) {
                    let byte = &mut message[usize::from(pair[0])];
                    *byte = byte.wrapping_add(pair[1]);
                }
                message.truncate(message.len() - usize::from(number));
                requester.handle_message(now, Received::new(*from, arrival), &message);
            }
        }
    }
    assert!(pending.is_empty(), "a request has no result");
}

/// What comes back for a request, before any damage.
fn event(kind: u8, sent: &[u8]) -> (Arrival, Vec<u8>) {
    let request = MadView::parse(sent).unwrap();
    let echo = request.reply().unwrap();
    let elsewhere = ClassPortInfoWire::default()
        .with_redirect_lid(Lid(9))
        .with_redirect_qp(Qpn(2))
        .with_redirect_p_key(PKey(0xffff))
        .with_redirect_q_key(QKey::GSI);
    let reply = match (kind, request.attribute::<PathRecord>()) {
        (UNANSWERED, _) => return (Arrival::Unanswered, sent.to_vec()),
        (BUSY, _) => Ok(echo.with_status(Status::BUSY)),
        (REDIRECT, _) => echo.redirect(&elsewhere),
        (_, Ok(path)) => echo.with_attribute(&path.with_dlid(Lid(7)).with_p_key(PKey(0xffff))),
        _ => Ok(echo),
    };
    let arrival = if kind == CUT {
        Arrival::Cut
    } else {
        Arrival::Whole
    };
    (arrival, reply.unwrap_or(echo).as_bytes().to_vec())
}
