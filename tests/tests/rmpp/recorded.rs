//! Each end of a transfer, given what Linux's other end sent, does what Linux's own did.

use ib_layout_tests::recordings::{kernel_mads, kernel_message};
use ib_mad_types::rmpp::{Progress, Reassembler, RmppError, RmppStatus, Segmenter, is_segment};
use ib_mad_types::sa::PathRecord;
use ib_mad_types::{Lid, MadView};

use crate::receive_growing;

/// The transfers that Linux both sent and joined: their packets, and the message that came of them.
fn transfers_within_linux() -> [(Vec<Vec<u8>>, Vec<u8>); 4] {
    let transfer =
        |capture, first: usize, read| (kernel_mads(capture).split_off(first), kernel_message(read));
    [
        transfer("sa-0", 1, "table-0"),
        transfer("sa-1", 1, "table-1"),
        transfer("sa-10", 1, "table-10"),
        transfer("vendor", 9, "vendor"),
    ]
}

fn segments_and_acks(packets: &[Vec<u8>]) -> (Vec<Vec<u8>>, Vec<Vec<u8>>) {
    let packets = packets.iter().cloned();
    packets.partition(|packet| is_segment(packet))
}

/// The message that `segments` make, and the Acks that answer them.
fn join(segments: &[Vec<u8>]) -> (Vec<u8>, Vec<Vec<u8>>) {
    let (mut reassembler, mut message) = (Reassembler::new(), Vec::new());
    let mut acks = Vec::new();
    for segment in segments {
        let receipt = receive_growing(&mut reassembler, segment, &mut message).unwrap();
        acks.extend(receipt.ack.map(|ack| ack.0.to_vec()));
    }
    assert!(reassembler.is_complete());
    (message, acks)
}

fn dlids(message: &[u8]) -> Vec<Lid> {
    let table = MadView::parse(message).unwrap().table::<PathRecord>();
    table.unwrap().map(|path| path.dlid()).collect()
}

/// The recorded tables have paths to LID 100 and those after it.
fn first_dlids(count: u16) -> Vec<Lid> {
    (100..100 + count).map(Lid).collect()
}

#[test]
fn the_reassembler_gives_linux_s_message_and_acks() {
    for (packets, message) in transfers_within_linux() {
        let (segments, acks) = segments_and_acks(&packets);
        assert_eq!(join(&segments), (message, acks));
    }
}

#[test]
fn the_segmenter_sends_linux_s_segments_when_linux_did() {
    for (packets, message) in transfers_within_linux() {
        let mut segmenter = Segmenter::new(&message).unwrap();
        for packet in packets {
            if is_segment(&packet) {
                assert_eq!(segmenter.next_segment().unwrap().0[..], packet);
            } else {
                assert!(segmenter.next_segment().is_none());
                assert!(segmenter.receive(&packet).unwrap());
            }
        }
        assert!(segmenter.is_complete());
    }
}

#[test]
fn a_two_way_transfer_is_turned_round_as_linux_does() {
    let packets = kernel_mads("vendor");
    let (request, _) = join(&segments_and_acks(&packets[..8]).0);
    assert_eq!(MadView::parse(&request).unwrap().data().len(), 1200);
    let ack = Segmenter::new(&request).unwrap().turnaround_ack();
    assert_eq!(ack.0[..], packets[8]);
}

#[test]
fn a_segment_that_comes_late_is_acknowledged_as_linux_does() {
    let (segments, acks) = segments_and_acks(&kernel_mads("user-tx-gap")[1..]);
    let (message, our_acks) = join(&segments);
    assert_eq!(our_acks, acks);
    assert_eq!(dlids(&message), first_dlids(14));
}

#[test]
fn segments_that_linux_sends_again_are_duplicates() {
    let (segments, _) = segments_and_acks(&kernel_mads("user-rx-lost")[1..]);
    let (mut reassembler, mut message) = (Reassembler::new().with_window(2), Vec::new());
    let progress: Vec<_> = segments
        .iter()
        .map(|segment| receive_growing(&mut reassembler, segment, &mut message))
        .map(|receipt| receipt.unwrap().progress)
        .collect();
    let (new, old) = (Progress::Stored, Progress::Duplicate);
    let complete = Progress::Complete { len: 56 + 14 * 64 };
    assert_eq!(progress, [new, new, new, old, old, new, complete]);
    assert_eq!(dlids(&message), first_dlids(14));
}

#[test]
fn after_a_lost_ack_the_segmenter_repeats_what_linux_repeated() {
    let packets = kernel_mads("user-rx-lost").split_off(1);
    let (message, _) = join(&segments_and_acks(&packets).0);
    let mut segmenter = Segmenter::new(&message).unwrap();
    let mut timeouts = 0;
    for packet in packets {
        if !is_segment(&packet) {
            segmenter.receive(&packet).unwrap();
            continue;
        }
        let segment = segmenter.next_segment().or_else(|| {
            timeouts += 1;
            segmenter.rewind();
            segmenter.next_segment()
        });
        assert_eq!(segment.unwrap().0[..], packet);
    }
    assert_eq!((timeouts, segmenter.is_complete()), (1, true));
}

#[test]
fn a_bad_version_is_aborted_as_linux_aborts_it() {
    let [_, segment, abort] = &kernel_mads("user-tx-bad")[..] else {
        panic!("the recording has three MADs");
    };
    let error = Reassembler::new()
        .receive(segment, &mut [0; 256])
        .unwrap_err();
    assert_eq!(error, RmppError::UnsupportedVersion(2));
    assert_eq!(error.reply(segment).unwrap().0[..], *abort);
}

#[test]
fn a_bad_ack_is_aborted_as_linux_aborts_it() {
    let [_, first, ack, abort] = &kernel_mads("user-rx-badack")[..] else {
        panic!("the recording has four MADs");
    };
    let error = Segmenter::new(first).unwrap().receive(ack).unwrap_err();
    assert_eq!(error.reply(ack).unwrap().0[..], *abort);

    let (mut reassembler, mut buffer) = (Reassembler::new(), [0; 256]);
    let _ = reassembler.receive(first, &mut buffer).unwrap();
    assert_eq!(
        reassembler.receive(abort, &mut buffer),
        Err(RmppError::Aborted(RmppStatus::WINDOW_TOO_SMALL))
    );
}

#[test]
fn the_stop_that_silenced_linux_stops_the_segmenter() {
    let [_, first, stop] = &kernel_mads("user-rx-stop")[..] else {
        panic!("the recording has three MADs");
    };
    let outcome = Segmenter::new(first).unwrap().receive(stop);
    assert_eq!(outcome, Err(RmppError::Stopped));
}

#[test]
fn tables_that_linux_joined_have_their_records_and_no_more() {
    for count in [0, 1, 10] {
        let message = kernel_message(&format!("table-{count}"));
        assert_eq!(dlids(&message), first_dlids(count));
    }
    // On the wire, a short table is one segment with padding after it.
    for count in [0, 1] {
        let segment = &kernel_mads(&format!("sa-{count}"))[1];
        assert_eq!(dlids(segment), first_dlids(count));
    }
}

#[test]
fn a_segment_of_a_longer_table_is_not_a_table() {
    let (segments, _) = segments_and_acks(&kernel_mads("sa-10")[1..]);
    assert_eq!(segments.len(), 4);
    for segment in segments {
        let mad = MadView::parse(&segment).unwrap();
        assert!(mad.table::<PathRecord>().is_err());
    }
}
