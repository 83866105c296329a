//! Bounds that an SA refuses, from a scripted one that reads and writes plain bytes.

use ib_mad_types::common::Status;
use ib_mad_types::sa::{McMemberRecord, NodeRecord, PathRecord, Query, Record, SaStatus, Selects};
use ib_mad_types::{Lid, Mtu, Rate, Selector};
use ib_umad::Error;

use crate::driver::{client, whole};
use crate::echo;

/// The codes of the MTU and the rate in each record: 2048 or 1024 bytes, and 100 or 10 Gb/s.
const RECORDS: [(u8, u8); 3] = [(4, 16), (4, 3), (3, 16)];

/// Asks an SA that refuses the components in `refused`, and otherwise gives all of `RECORDS`, with
/// their MTU and rate in the bytes `at`. Gives the mask of each request, and the index of each record
/// in the result.
fn ask<R: Record>(
    query: &Query<R>,
    at: (usize, usize),
    refused: u64,
) -> (Vec<u64>, Result<Vec<u8>, Error>) {
    let (sent, seen) = std::sync::mpsc::channel();
    let mut client = client(move |to, request, inbox| {
        let mask = u64::from_be_bytes(request[48..56].try_into().unwrap());
        sent.send(mask).unwrap();
        if mask & refused != 0 {
            return inbox.push_back(whole(to, echo(request, SaStatus::REQUEST_INVALID)));
        }
        let mut reply = echo(request, Status::SUCCESS)[..56].to_vec();
        reply[45] = 8;
        for (index, (mtu, rate)) in (0..).zip(RECORDS) {
            let mut record = [0; 64];
            // 0x80 is the selector "exactly".
            (record[0], record[at.0], record[at.1]) = (index, 0x80 | mtu, 0x80 | rate);
            reply.extend(record);
        }
        inbox.push_back(whole(to, reply));
    });
    let indexes = client
        .table(query)
        .map(|table| table.iter().map(|record| record.as_ref()[0]).collect());
    (seen.try_iter().collect(), indexes)
}

/// `query` has the component `other` alone.
fn check_bounds<R: Record + Selects<Mtu> + Selects<Rate>>(
    query: Query<R>,
    at: (usize, usize),
    [other, mtu, rate]: [u64; 3],
) {
    let one = query.select(Selector::Exactly, Mtu::MTU_2048);
    let both = one.select(Selector::Exactly, Rate::GBPS_100);
    let masks = [other | mtu | rate, other | mtu, other];
    for (query, refused, asked, kept) in [
        (&both, 0, &masks[..1], Some(&[0, 1, 2][..])),
        (&both, rate, &masks[..2], Some(&[0, 2])),
        (&both, mtu, &masks, Some(&[0])),
        (&both, other, &masks, None),
        (&one, mtu, &masks[1..], Some(&[0, 1])),
    ] {
        let (seen, result) = ask(query, at, refused);
        assert_eq!(seen, asked, "{refused:#x}");
        assert_eq!(result.ok().as_deref(), kept, "{refused:#x}");
    }
}

#[test]
fn a_bound_on_paths_that_the_sa_refuses_is_applied_here() {
    let query = Query::new().with(PathRecord::SLID, Lid(8));
    check_bounds(query, (54, 55), [1 << 5, 3 << 16, 3 << 18]);
}

#[test]
fn a_bound_on_groups_that_the_sa_refuses_is_applied_here() {
    let query = Query::new().with(McMemberRecord::MLID, Lid(0xc001));
    check_bounds(query, (38, 42), [1 << 3, 3 << 4, 3 << 8]);
}

#[test]
fn a_refused_query_with_no_bound_is_not_asked_again() {
    let query = Query::new().with(NodeRecord::LID, Lid(8));
    let (seen, result) = ask(&query, (0, 0), 1);
    assert_eq!(seen, [1]);
    assert!(matches!(result, Err(Error::Status(_))));
}
