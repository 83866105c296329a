//! Each way that a packet can be wrong: the message, and the Abort that answers it.

use ib_mad_types::rmpp::Reassembler;

use crate::linux::{self, ABORT, ACTIVE, DATA, FIRST, LAST, STOP, with_byte, with_length};

/// Three segments of an SA message of 506 bytes.
fn segments() -> [Vec<u8>; 3] {
    linux::segments(&linux::message(0x03, 450))
        .try_into()
        .unwrap()
}

#[track_caller]
fn assert_refused(earlier: &[&[u8]], packet: &[u8], message: &str, abort_status: Option<u8>) {
    let (mut reassembler, mut buffer) = (Reassembler::new(), [0; 2048]);
    for packet in earlier {
        let _ = reassembler.receive(packet, &mut buffer).unwrap();
    }
    let before = (format!("{reassembler:?}"), buffer);
    let error = reassembler.receive(packet, &mut buffer).unwrap_err();
    assert_eq!(error.to_string(), message);
    assert_eq!(
        error.reply(packet).map(|reply| reply.0.to_vec()),
        abort_status.map(|status| linux::answer(packet, ABORT, status, [0, 0]))
    );
    assert_eq!((format!("{reassembler:?}"), buffer), before);
}

#[test]
fn packets_cut_short() {
    let [first, _, last] = segments();
    for (packet, lengths) in [
        (&first[..0], "0 bytes of 24"),
        (&first[..55], "55 bytes of 56"),
        (&first[..255], "255 bytes of 256"),
        (&last[..105], "105 bytes of 106"),
    ] {
        let message = format!("RMPP packet is cut short: {lengths}");
        assert_refused(&[], packet, &message, None);
    }
}

#[test]
fn packets_of_something_else() {
    let [first, second, _] = segments();
    let perf = with_byte(&first, 1, 4);
    assert_refused(&[], &perf, "class Perf does not use RMPP", None);
    // Class, class version, method, both halves of the transaction id, and no Active flag.
    for (offset, value) in [
        (1, 0x30),
        (2, 1),
        (3, 0x12),
        (8, !second[8]),
        (15, !second[15]),
        (26, 0),
    ] {
        let other = with_byte(&second, offset, value);
        let message = "the packet belongs to another RMPP transfer";
        assert_refused(&[&first], &other, message, None);
    }
}

#[test]
fn bad_header_fields() {
    let [first, second, _] = segments();
    for (packet, message, status) in [
        (with_byte(&first, 24, 2), "RMPP version is 2, not 1", 125),
        (
            with_byte(&first, 25, 0),
            "RMPP type 0 is not Data, Ack, Stop or Abort",
            121,
        ),
        (
            with_byte(&first, 25, 5),
            "RMPP type 5 is not Data, Ack, Stop or Abort",
            121,
        ),
        (
            with_byte(&first, 27, 1),
            "RMPP Data packet may not have status 1",
            124,
        ),
        (
            with_byte(&first, 25, STOP),
            "RMPP Stop packet may not have status 0",
            124,
        ),
        (
            with_byte(&first, 25, ABORT),
            "RMPP Abort packet may not have status 0",
            124,
        ),
        (
            with_byte(&first, 26, ACTIVE),
            "RMPP segment 1 lacks the First flag",
            120,
        ),
        (
            with_byte(&second, 26, ACTIVE | FIRST),
            "RMPP segment 2 has the First flag",
            120,
        ),
        (
            with_byte(&second, 31, 0),
            "RMPP segment is number 0, but they start at 1",
            120,
        ),
    ] {
        assert_refused(&[], &packet, message, Some(status));
    }
}

#[test]
fn impossible_payload_lengths() {
    let [first, _, last] = segments();
    for (packet, segment, length) in [
        (&last, 3, 0),
        (&last, 3, 19),
        (&last, 3, 221),
        (&first, 1, 459),
    ] {
        let message = format!(
            "RMPP segment {segment} gives payload length {length}, but the last segment must \
             hold its class header and at most 220 bytes"
        );
        assert_refused(&[], &with_length(packet, length), &message, Some(119));
    }
}

#[test]
fn lengths_that_disagree() {
    let [first, second, last] = segments();
    let longer_last = with_length(&last, 71);
    let early_last = with_length(&with_byte(&second, 26, ACTIVE | LAST), 220);
    let joined = linux::joined(&linux::message(0x03, 450));
    let cases: [(&[&[u8]], &[u8], _, _); 5] = [
        (&[&first], &longer_last, 506, 507),
        (&[&longer_last], &first, 507, 506),
        (&[&first], &early_last, 506, 456),
        (&[&last], &early_last, 506, 456),
        (&[], &joined[..400], 506, 400),
    ];
    for (earlier, packet, expected, found) in cases {
        let message = format!(
            "RMPP lengths disagree: the message was to have {expected} bytes, and now {found}"
        );
        assert_refused(earlier, packet, &message, Some(119));
    }
}

#[test]
fn segments_that_run_past_the_end() {
    let [first, _, last] = segments();
    let middle = |number| linux::packet(&first, DATA, ACTIVE, 0, [number, 0]);
    let cases: [(&[&[u8]], &[u8], _, _); 5] = [
        (&[&first], &middle(3), 3, 3),
        (&[&middle(3)], &first, 3, 3),
        (&[&middle(5)], &last, 5, 3),
        (&[&last], &middle(u32::MAX), u32::MAX, 3),
        (&[], &with_length(&first, 220), 1, 1),
    ];
    for (earlier, packet, segment, last) in cases {
        let message = format!(
            "RMPP segment {segment} lacks the Last flag, but the message ends with segment {last}"
        );
        assert_refused(earlier, packet, &message, Some(119));
    }
}

#[test]
fn either_end_can_end_a_watched_transfer() {
    let [first, ..] = segments();
    let abort = linux::packet(&first, ABORT, ACTIVE, 126, [0, 0]);
    let message = "the peer aborted the RMPP transfer: Too many retries";
    assert_refused(&[&first], &abort, message, None);
    let stop = linux::answer(&first, STOP, 1, [0, 0]);
    let message = "the receiver has no room, and stopped the RMPP transfer";
    assert_refused(&[&first], &stop, message, None);
}
