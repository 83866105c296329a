//! The client's state machine. The input is a script of requests, damaged replies and waits.
#![no_main]

use std::collections::HashSet;
use std::time::{Duration, Instant};

use ib_mad_types::class::{Class, PerfMgt, Subn};
use ib_mad_types::sa::{PathRecord, Query};
use ib_mad_types::smp::{DirectedPath, NodeInfo};
use ib_mad_types::{Guid, Lid, pma::PortCounters};
use ib_umad::Target;
use ib_umad::client::{Options, Requester};
use ib_umad::port::{Arrival, LocalPort, Received};

/// A step is its kind, a choice, a length, and pairs of an offset and a byte to put there.
const STEP: usize = 16;

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let mut local = LocalPort::default();
    local.sm_lid = Lid(1);
    let mut requester = Requester::new(local, Options::default().with_window(3));
    let (mut now, mut sent, mut pending) = (Instant::now(), Vec::new(), HashSet::new());
    let mut steps = script.chunks_exact(STEP);
    loop {
        while let Some(out) = requester.poll_transmit(now) {
            sent.push((out.address, *out.message.reply().unwrap().as_bytes()));
        }
        while let Some((ticket, result)) = requester.poll_result() {
            assert!(pending.remove(&ticket), "a second result");
            let _ = result
                .and_then(|response| response.table::<PathRecord>())
                .map_err(|error| error.to_string());
        }
        let Some(&[kind, choice, len, ref damage @ ..]) = steps.next() else {
            let Some(deadline) = requester.poll_timeout() else {
                break;
            };
            now = now.max(deadline);
            requester.handle_timeout(now);
            continue;
        };
        match kind % 8 {
            0 | 1 => {
                let targets = [
                    Lid(len.into()).into(),
                    Guid(len.into()).into(),
                    DirectedPath::LOCAL.into(),
                    Target::Sa,
                ];
                let target = targets[usize::from(choice) % targets.len()];
                pending.extend(match choice / 4 % 3 {
                    0 => requester.submit(target, Subn::get::<NodeInfo>()),
                    1 => requester.submit(target, PerfMgt::get::<PortCounters>()),
                    _ => requester.submit(target, Query::<PathRecord>::new().get_table()),
                });
            }
            2 => {
                now += Duration::from_millis(8) * choice.into();
                requester.handle_timeout(now);
            }
            _ => {
                let Some(&(from, mut reply)) = sent.iter().nth_back(usize::from(choice % 8)) else {
                    continue;
                };
                for pair in damage.chunks_exact(2) {
                    reply[usize::from(pair[0])] = pair[1];
                }
                let arrival =
                    [Arrival::Whole, Arrival::Cut, Arrival::Unanswered][usize::from(kind / 8 % 3)];
                requester.handle_message(
                    now,
                    Received::new(from, arrival),
                    &reply[..=usize::from(len)],
                );
            }
        }
    }
    assert!(pending.is_empty(), "a request has no result");
});
