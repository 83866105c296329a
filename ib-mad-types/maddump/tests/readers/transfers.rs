//! RMPP transfers in captures and in text.

use ib_layout_tests::recordings::sa_tables;

use super::reading::*;
use crate::input::{Options, Position};
use crate::tests::frames::*;

/// Cuts an SA message into segments by the specification's rules.
pub(crate) fn segments(message: &[u8]) -> Vec<Vec<u8>> {
    let (headers, data) = message.split_at(56);
    let count = data.len().div_ceil(200).max(1);
    let segment = |index: usize| {
        let piece = &data[index * 200..data.len().min(index * 200 + 200)];
        let (flags, payload_len) = match (index == 0, index + 1 == count) {
            (true, true) => (7, piece.len() + 20),
            (true, false) => (3, data.len() + 20 * count),
            (false, false) => (1, 0),
            (false, true) => (5, piece.len() + 20),
        };
        let mut segment = [headers, piece].concat();
        segment[24..28].copy_from_slice(&[1, 1, flags, 0]);
        segment[28..32].copy_from_slice(&(index as u32 + 1).to_be_bytes());
        segment[32..36].copy_from_slice(&(payload_len as u32).to_be_bytes());
        segment.resize(256, 0);
        segment
    };
    (0..count).map(segment).collect()
}

/// The message as the receiver gets it, with the first segment's headers.
fn joined(message: &[u8]) -> Vec<u8> {
    [&segments(message)[0][..56], &message[56..]].concat()
}

/// Seven segments.
fn table() -> Vec<u8> {
    sa_tables().swap_remove(0)
}

fn from(source: u8, destination: u8, mad: &[u8]) -> Vec<u8> {
    with_lrh(2, source, destination, &datagram(mad))
}

fn capture(mads: &[Vec<u8>]) -> Vec<u8> {
    LITTLE.pcap(
        INFINIBAND,
        &Vec::from_iter(mads.iter().map(|mad| from(3, 7, mad))),
    )
}

fn pick(numbers: &[usize]) -> Vec<Vec<u8>> {
    let all = segments(&table());
    numbers
        .iter()
        .map(|number| all[number - 1].clone())
        .collect()
}

/// An Ack, Stop or Abort from the receiver.
fn answer(rmpp_type: u8, status: u8) -> Vec<u8> {
    let mut mad = pick(&[1]).remove(0);
    mad[3] ^= 0x80;
    mad[25..28].copy_from_slice(&[rmpp_type, 1, status]);
    mad
}

#[test]
fn every_table_is_joined_from_a_capture_and_from_text() {
    let sent = Vec::from_iter(sa_tables().iter().flat_map(|table| segments(table)));
    let expected = Vec::from_iter(sa_tables().iter().map(|table| joined(table)));
    let found = read(capture(&sent));
    found.assert("capture", &expected, &[]);
    assert_eq!(
        (found.places[0], found.segments[0]),
        (Position::Frame(7), Some(7))
    );
    read(String::from_iter(sent.iter().map(|mad| xdump(mad)))).assert("text", &expected, &[]);
    read(String::from_iter(expected.iter().map(|mad| xdump(mad)))).assert("joined", &expected, &[]);

    let options = Options {
        keep_segments: true,
        ..Options::default()
    };
    read_with(&capture(&sent)[..], options).assert("--segments", &sent, &[]);
}

#[test]
fn transfers_with_one_id_are_kept_apart_by_address_and_by_time() {
    let mut other = table();
    other[1000] ^= 0xff;
    let mut frames = Vec::new();
    for (ours, theirs) in segments(&table()).iter().zip(segments(&other)) {
        frames.extend([from(3, 7, ours), from(3, 8, &theirs)]);
    }
    frames.insert(2, from(7, 3, &answer(2, 0)));
    frames.extend(segments(&other).iter().map(|mad| from(3, 7, mad)));
    let expected = [
        answer(2, 0),
        joined(&table()),
        joined(&other),
        joined(&other),
    ];
    read(LITTLE.pcap(INFINIBAND, &frames)).assert("interleaved", &expected, &[]);
}

#[test]
fn order_and_repeats_do_not_matter() {
    let found = read(capture(&pick(&[1, 1, 3, 2, 3, 7, 4, 5, 6, 6, 7])));
    found.assert("shuffled", &[joined(&table())], &[]);
    assert!(
        found.notes[0]
            .starts_with("frame 2: note: skipped RMPP segments that were sent again (4 in")
    );
}

#[test]
fn an_unfinished_transfer_is_printed_as_far_as_it_goes() {
    let start = joined(&table())[..56 + 400].to_vec();
    let error = "frame 1: the RMPP transfer that starts here is incomplete: segment";
    let expected = [vec![start], pick(&[4, 5])].concat();
    read(capture(&pick(&[1, 2, 4, 5]))).assert("a gap", &expected, &[&format!("{error} 3 ")]);
    read(capture(&pick(&[6, 7]))).assert("no start", &pick(&[6, 7]), &[&format!("{error} 1 ")]);
}

#[test]
fn an_abort_ends_its_transfer_without_an_error() {
    let abort = answer(4, 118);
    let frames = [from(3, 7, &pick(&[1])[0]), from(7, 3, &abort)];
    let found = read(LITTLE.pcap(INFINIBAND, &frames));
    found.assert("abort", &[pick(&[1]).remove(0), abort], &[]);
    assert_eq!(
        found.notes,
        ["frame 1: note: the RMPP transfer that starts here was broken off"]
    );
}

#[test]
fn a_segment_that_breaks_the_protocol_is_printed_and_reported() {
    let mut sent = pick(&[2]);
    sent[0][26] |= 2;
    sent.push(fabric_line(1));
    read(capture(&sent)).assert("First on segment 2", &sent, &["frame 1: RMPP: "]);
}

#[test]
fn the_oldest_transfer_gives_way_at_the_limit() {
    let first = pick(&[1]).remove(0);
    let with_id = |id: u32| [&first[..12], &id.to_be_bytes(), &first[16..]].concat();
    let found = read(capture(&Vec::from_iter((0..1025).map(with_id))));
    assert!(
        found.errors[0]
            .starts_with("frame 1: gave up the RMPP transfer that starts here: the limit is 1024")
    );
    assert!(found.errors[1].contains("incomplete"));
    assert_eq!(found.messages.len(), 1025);
}

#[test]
fn the_data_held_has_a_limit() {
    // Segment 1000 takes room for all before it: 200 kB, so that 335 of them pass 64 MiB.
    let mut late = pick(&[2]).remove(0);
    late[28..32].copy_from_slice(&1000_u32.to_be_bytes());
    let with_id = |id: u32| [&late[..12], &id.to_be_bytes(), &late[16..]].concat();
    let found = read(capture(&Vec::from_iter((0..335).map(with_id))));
    assert!(found.errors[0].contains("the limit on data held is 64 MiB"));
    assert!(found.errors[1].contains("incomplete"));
    assert_eq!(found.messages.len(), 335);
}

#[test]
fn a_window_sent_again_after_the_end_is_only_noted() {
    for again in [&[1][..], &[1, 2, 3]] {
        let found = read(capture(&pick(&[&[1, 2, 3, 4, 5, 6, 7], again].concat())));
        found.assert("sent again", &[joined(&table())], &[]);
        assert!(found.notes[0].contains(&format!("sent again ({} in all)", again.len())));
    }
}

#[test]
fn a_segment_that_comes_again_with_other_data_is_printed_and_reported() {
    let mut changed = pick(&[2]).remove(0);
    changed[100] ^= 0xff;
    let whole = joined(&table());
    for (at, expected) in [
        (2, [changed.clone(), whole.clone()]),
        (7, [whole, changed.clone()]),
    ] {
        let mut sent = segments(&table());
        sent.insert(at, changed.clone());
        let error = format!(
            "frame {}: RMPP segment 2 came again with other data",
            at + 1
        );
        read(capture(&sent)).assert("changed", &expected, &[&error]);
    }
}
