//! The header and the reads, against what the kernel gave.

use std::time::Duration;

use ib_layout::IbLayout;
use ib_mad_types::common::{Method, MgmtClass};
use ib_mad_types::{Lid, QKey, Qpn, ServiceLevel};
use rustix::io::Errno;

use super::super::abi::{AgentId, Header};
use super::super::frame::{Frame, read_message};
use super::{message, recording};
use crate::port::{Address, Arrival, GlobalRoute, PortError, Received};

const SA: MgmtClass = MgmtClass::SUBN_ADM;

fn peer() -> Address {
    let mut route = GlobalRoute::new("fe80::ff:fe00:2".parse().unwrap());
    route.hop_limit = 64;
    Address::new(Lid(0), SA).with_grh(route)
}

/// Reads from a device that is interrupted once and then has `whole`.
fn read(whole: &[u8], limit: usize) -> (Received, Vec<u8>) {
    let mut message = vec![0xee; 5];
    let mut is_interrupted = true;
    let received = read_message(&mut message, limit, |buffer| {
        if std::mem::take(&mut is_interrupted) {
            return Err(Errno::INTR);
        }
        let len = whole.len().min(buffer.len());
        buffer[..len].copy_from_slice(&whole[..len]);
        (len == whole.len()).then_some(len).ok_or(Errno::NOSPC)
    });
    (received.unwrap().unwrap(), message)
}

#[test]
fn recorded_reads_give_their_source_and_their_bytes() {
    for name in [
        "getresp", "table-0", "table-1", "table-10", "vendor", "timeout",
    ] {
        let kind = match name {
            "timeout" => Arrival::Unanswered,
            _ => Arrival::Whole,
        };
        let whole = recording(name);
        let expected = (Received::new(peer(), kind), whole[64..].to_vec());
        assert_eq!(read(&whole, 1240), expected, "{name}");
    }
}

#[test]
fn a_short_read_tells_the_size_of_the_next() {
    let mut sizes = Vec::new();
    let result = read_message(&mut Vec::new(), usize::MAX, |buffer| {
        sizes.push(buffer.len());
        buffer[..320].copy_from_slice(&recording("table-10-enospc"));
        Err(Errno::NOSPC)
    });
    assert_eq!(sizes, [320, recording("table-10").len()]);
    assert_eq!(result, Err(Errno::PROTO));
}

#[test]
fn a_message_over_the_limit_is_cut() {
    let whole = recording("vendor");
    let (received, message) = read(&whole, 1239);
    assert_eq!((received.kind, &*message), (Arrival::Cut, &whole[64..320]));
}

#[test]
fn a_request_has_the_header_that_the_kernel_gave_back() {
    let get = message(SA, Method::GET, 24);
    let mut frame = Frame::new(&peer(), &get, Some(Duration::from_micros(99_001))).unwrap();
    let timeout = recording("timeout");
    let sent = Header::view(&timeout)
        .unwrap()
        .with_status(0)
        .with_retries(0);
    let expected = [&sent.0[..], &message(SA, Method::GET, 256)].concat();
    assert_eq!(frame.bytes_for(AgentId(0)), expected);
}

#[test]
fn every_part_of_an_address_is_written_and_read() {
    let mut to = Address::new(Lid(0x1234), SA);
    (to.qpn, to.q_key, to.sl) = (Qpn(0x56_789a), QKey(11), ServiceLevel(12));
    (to.p_key_index, to.path_bits) = (0x0d0e, 15);
    let mut route = peer().grh.unwrap();
    (route.gid_index, route.traffic_class, route.flow_label) = (16, 17, 0x1_2345);
    for to in [
        to,
        to.with_grh(route),
        Address::new(Lid(1), MgmtClass::SUBN_LID_ROUTED),
    ] {
        let mut frame = Frame::new(&to, &message(SA, Method::GET, 256), None).unwrap();
        assert_eq!(read(frame.bytes_for(AgentId(0)), 256).0.address, to);
    }
}

#[test]
fn a_transfer_keeps_its_length_and_a_reply_waits_for_nothing() {
    let mut empty_table = message(SA, Method::GET_TABLE_RESP, 56);
    empty_table[26] = 1;
    for table in [empty_table, message(SA, Method::GET_TABLE_RESP, 257)] {
        let mut frame = Frame::new(&peer(), &table, Some(Duration::MAX)).unwrap();
        assert!(frame.is_segmented && !frame.awaits_reply());
        let written = &frame.bytes_for(AgentId(0))[64..];
        assert_eq!((written.len(), written[26]), (table.len(), 1));
    }
}

#[test]
fn any_time_for_a_reply_fits_the_header() {
    for (wait, ms) in [(Duration::ZERO, 1), (Duration::MAX, 0x7fff_ffff)] {
        let mut frame = Frame::new(&peer(), &message(SA, Method::GET, 256), Some(wait)).unwrap();
        let header = Header::view(frame.bytes_for(AgentId(0))).unwrap();
        assert_eq!(header.timeout_ms(), ms);
    }
}

#[test]
fn a_message_of_an_impossible_length_is_refused() {
    let long = message(MgmtClass::PERF_MGT, Method::GET, 257);
    let error = |message| Frame::new(&peer(), message, None).unwrap_err();
    assert!(matches!(
        error(&long),
        PortError::TooLong {
            len: 257,
            limit: 256
        }
    ));
    assert!(matches!(
        error(&long[..23]),
        PortError::TooShort { len: 23 }
    ));
}
