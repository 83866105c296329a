//! Many requests over a seeded network that loses, delays, repeats, forges, defers and redirects.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::{Duration, Instant};

use ib_mad_types::class::{Class, PerfMgt, Subn};
use ib_mad_types::common::Status;
use ib_mad_types::{Lid, pma::PortSamplesResult, smp::GuidInfo};
use ib_umad::Error;
use ib_umad::client::{Options, Requester};
use ib_umad::port::{Address, Arrival, Received};

use crate::{echo, elsewhere, local, redirect};

const REQUESTS: u32 = 300;
/// Peers up to here send general services on to their LID plus `MOVED`.
const LAST_REDIRECTING: u16 = 3;
const MOVED: u16 = 1000;
const SILENT: Lid = Lid(9);
/// The status of every message that must not become a result.
const FORGED: Status = Status::INVALID_VALUE;

/// What comes back for one request. Each has its number in its modifier, which a reply repeats.
fn network(rng: &mut fastrand::Rng, to: Address, request: &[u8]) -> Vec<(Received, Vec<u8>)> {
    let whole = Received::new(to, Arrival::Whole);
    let mut stranger = whole;
    stranger.address.lid.0 += 20;
    let mut back = vec![
        (stranger, echo(request, FORGED)),
        (whole, echo(request, FORGED)[..rng.usize(..64)].to_vec()),
        (whole, request.to_vec()),
    ];
    let reply = match rng.u8(..10) {
        _ if to.lid == SILENT => return back,
        0 => return back,
        1 => (
            Received::new(to, Arrival::Unanswered),
            request[..24].to_vec(),
        ),
        2 | 3 => (whole, echo(request, Status::BUSY)),
        _ if to.qpn.0 == 1 && to.lid.0 <= LAST_REDIRECTING => {
            (whole, redirect(request, &elsewhere(Lid(to.lid.0 + MOVED))))
        }
        _ => (whole, echo(request, Status::SUCCESS)),
    };
    back.extend(vec![reply; rng.usize(1..=3)]);
    back
}

#[test]
fn every_request_gets_its_own_result_once() {
    for seed in 0..12 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let windows = [rng.usize(1..40), rng.usize(1..6)];
        let options = Options::default()
            .with_window(windows[0])
            .with_smp_window(windows[1]);
        let mut requester = Requester::new(local(), options.with_retries(20).with_busy_retries(20));
        let mut asked = HashMap::new();
        for number in 0..REQUESTS {
            let (lid, is_smp) = (Lid(rng.u16(1..=SILENT.0)), rng.bool());
            let ticket = match is_smp {
                true => requester.submit(lid, Subn::get::<GuidInfo>().with_modifier(number)),
                false => requester.submit(
                    lid,
                    PerfMgt::get::<PortSamplesResult>().with_modifier(number),
                ),
            };
            asked.insert(ticket.unwrap(), (number, lid, is_smp));
        }

        let mut now = Instant::now();
        let (mut wire, mut serial) = (BTreeMap::new(), 0);
        let mut in_flight = [HashSet::new(), HashSet::new()];
        let mut ids = HashMap::new();
        loop {
            while let Some((ticket, result)) = requester.poll_result() {
                let (number, lid, is_smp) = asked.remove(&ticket).expect("one result");
                in_flight[usize::from(is_smp)].remove(&number);
                match result {
                    Err(Error::Timeout { attempts: 21, .. }) if lid == SILENT => {}
                    Ok(response) => {
                        let moved = !is_smp && lid.0 <= LAST_REDIRECTING;
                        let reply = response.view();
                        assert_eq!(
                            (
                                reply.header().attribute_modifier(),
                                reply.status(),
                                response.source().lid.0
                            ),
                            (number, Status::SUCCESS, lid.0 + u16::from(moved) * MOVED),
                            "seed {seed}"
                        );
                    }
                    Err(error) => panic!("seed {seed}: {error}"),
                }
            }
            while let Some(out) = requester.poll_transmit(now) {
                let class = usize::from(out.message.mgmt_class().is_smp());
                in_flight[class].insert(out.message.header().attribute_modifier());
                assert!(in_flight[class].len() <= windows[class], "seed {seed}");
                let earlier = ids.insert(out.message.transaction_key(), now + out.reply_within);
                assert!(
                    earlier.is_none_or(|until| until < now),
                    "Linux refuses an id in use"
                );
                for message in network(&mut rng, out.address, out.message.as_bytes()) {
                    serial += 1;
                    wire.insert(
                        (now + Duration::from_millis(rng.u64(..1300)), serial),
                        message,
                    );
                }
            }
            let Some(deadline) = requester.poll_timeout() else {
                break;
            };
            if let Some(next) = wire.first_entry().filter(|next| next.key().0 < deadline) {
                now = next.key().0;
                let (received, message) = next.remove();
                requester.handle_message(now, received, &message);
            } else {
                now = deadline;
                requester.handle_timeout(now);
            }
        }
        assert_eq!((asked.len(), requester.pending()), (0, 0), "seed {seed}");
    }
}
