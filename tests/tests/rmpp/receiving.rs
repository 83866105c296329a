use ib_layout_tests::recordings;
use ib_mad_types::rmpp::{Progress, Reassembler, RmppError, RmppStatus, is_segment};

use crate::linux::{self, ABORT, ACK, ACTIVE, CLASSES, DATA, STOP};
use crate::receive_growing;

/// An SA transfer under way.
struct Transfer {
    message: Vec<u8>,
    segments: Vec<Vec<u8>>,
    reassembler: Reassembler,
    buffer: Vec<u8>,
}

impl Transfer {
    fn of(segments: usize, window: u32) -> Self {
        let message = linux::message(0x03, segments * 200 - 88);
        Self {
            segments: linux::segments(&message),
            message,
            reassembler: Reassembler::new().with_window(window),
            buffer: Vec::new(),
        }
    }

    /// Delivers a segment. Gives the progress, and the Ack's segment and window.
    fn deliver(&mut self, number: usize) -> (Progress, Option<(u32, u32)>) {
        let packet = &self.segments[number - 1];
        let receipt = receive_growing(&mut self.reassembler, packet, &mut self.buffer).unwrap();
        let ack = receipt.ack.map(|ack| {
            let (segment, window_last) = (ack.segment_number(), ack.new_window_last());
            assert_eq!(ack.0[..], linux::ack(packet, segment, window_last));
            (segment, window_last)
        });
        (receipt.progress, ack)
    }

    fn missing(&self) -> Vec<u32> {
        self.reassembler.missing().collect()
    }
}

#[test]
fn every_class_and_length_is_joined_as_linux_joins_it() {
    for class in CLASSES {
        for data_len in 0..700 {
            let message = linux::message(class, data_len);
            let (mut reassembler, mut buffer) = (Reassembler::new(), vec![0; message.len()]);
            let segments = linux::segments(&message);
            let mut progress = Progress::Stored;
            for segment in &segments {
                assert!(is_segment(segment));
                assert_eq!(progress, Progress::Stored);
                progress = reassembler.receive(segment, &mut buffer).unwrap().progress;
                assert_eq!(reassembler.expected_len(), Some(message.len() as u64));
                assert_eq!(reassembler.segment_count(), Some(segments.len() as u32));
            }
            assert_eq!(progress, Progress::Complete { len: message.len() });
            assert_eq!(buffer, linux::joined(&message));
        }
    }
}

#[test]
fn acks_come_for_the_first_segment_each_window_and_the_last() {
    let mut transfer = Transfer::of(9, 3);
    let acks: Vec<_> = (1..=9).filter_map(|n| transfer.deliver(n).1).collect();
    assert_eq!(acks, [(1, 4), (4, 7), (7, 10), (9, 10)]);
    assert_eq!(Transfer::of(1, 3).deliver(1).1, Some((1, 1)));
    assert_eq!(Transfer::of(2, 0).deliver(1).1, Some((1, 2)));
    assert_eq!(Transfer::of(2, u32::MAX).deliver(1).1, Some((1, 1025)));
}

#[test]
fn a_gap_holds_back_the_ack_and_is_reported() {
    let mut transfer = Transfer::of(6, 3);
    assert_eq!(transfer.missing(), [1]);
    transfer.deliver(1);
    assert_eq!(transfer.deliver(4), (Progress::Stored, None));
    assert_eq!(transfer.deliver(3), (Progress::Stored, None));
    assert_eq!(transfer.missing(), [2, 5, 6]);
    assert_eq!(transfer.deliver(2), (Progress::Stored, Some((4, 7))));
    assert_eq!(transfer.deliver(6), (Progress::Stored, None));
    assert!(!transfer.reassembler.is_complete());
    assert_eq!(transfer.deliver(5).0, Progress::Complete { len: 1168 });
    assert_eq!(transfer.missing(), []);
    assert_eq!(transfer.buffer, linux::joined(&transfer.message));
}

#[test]
fn a_duplicate_repeats_only_an_ack_that_covered_it() {
    let mut transfer = Transfer::of(3, 8);
    transfer.deliver(1);
    transfer.deliver(2);
    transfer.segments[1][100] ^= 0xff;
    assert_eq!(transfer.deliver(2), (Progress::Duplicate, None));
    assert_eq!(transfer.deliver(1), (Progress::Duplicate, Some((2, 9))));
    transfer.deliver(3);
    assert_eq!(transfer.deliver(3), (Progress::Duplicate, Some((3, 9))));
    assert_eq!(transfer.buffer, linux::joined(&transfer.message));
}

#[test]
fn the_first_segment_need_not_give_the_length() {
    let mut transfer = Transfer::of(5, 8);
    transfer.segments[0] = linux::with_length(&transfer.segments[0], 0);
    transfer.deliver(1);
    transfer.deliver(3);
    assert_eq!(transfer.reassembler.expected_len(), None);
    assert_eq!(transfer.missing(), [2, 4]);
    transfer.deliver(5);
    assert_eq!(transfer.reassembler.expected_len(), Some(968));
    transfer.deliver(4);
    assert_eq!(transfer.deliver(2).0, Progress::Complete { len: 968 });
    assert_eq!(transfer.buffer[56..], transfer.message[56..]);
}

#[test]
fn a_segment_too_far_ahead_stays_missing_until_it_comes_again() {
    let mut transfer = Transfer::of(2100, 64);
    assert_eq!(transfer.deliver(1025), (Progress::Ignored, None));
    for number in (1..=1024).rev().chain((1026..=2048).rev()) {
        assert_eq!(transfer.deliver(number).0, Progress::Stored);
    }
    assert_eq!(transfer.missing()[..2], [1025, 2049]);
    for number in [1025].into_iter().chain(2049..=2100) {
        transfer.deliver(number);
    }
    assert!(transfer.reassembler.is_complete());
    assert_eq!(transfer.buffer, linux::joined(&transfer.message));
}

#[test]
fn a_small_buffer_changes_nothing_and_gives_a_stop() {
    let segments = linux::segments(&linux::message(0x03, 450));
    let mut reassembler = Reassembler::new();
    let mut buffer = vec![0; 505];
    let _ = reassembler.receive(&segments[0], &mut buffer).unwrap();
    let before = buffer.clone();

    let error = reassembler.receive(&segments[2], &mut buffer).unwrap_err();
    assert_eq!(
        error.to_string(),
        "RMPP message needs at least 506 bytes, but the buffer has 505"
    );
    let stop = linux::answer(&segments[2], STOP, 1, [0, 0]);
    assert_eq!(error.reply(&segments[2]).unwrap().0[..], stop);
    assert_eq!(buffer, before);
    assert!(reassembler.missing().eq([2, 3]));
}

#[test]
fn a_buffer_that_has_shrunk_is_refused() {
    let mut transfer = Transfer::of(3, 8);
    transfer.deliver(3);
    let error = transfer
        .reassembler
        .receive(&transfer.segments[0], &mut [0; 256]);
    let (needed, available) = (568, 256);
    assert_eq!(error, Err(RmppError::BufferTooSmall { needed, available }));
}

#[test]
fn an_announced_length_does_not_grow_the_buffer() {
    let mut transfer = Transfer::of(3, 8);
    transfer.segments[0] = linux::with_length(&transfer.segments[0], 220 * 19_000_000);
    transfer.deliver(1);
    assert_eq!(transfer.buffer.len(), 256);
    assert_eq!(transfer.reassembler.expected_len(), Some(3_800_000_056));
}

#[test]
fn whole_messages_pass_through_without_an_ack() {
    let from_kernel = linux::joined(&linux::message(0x03, 1344));
    let recorded_sa = recordings::fabric().into_iter().filter(|mad| mad[1] == 3);
    for message in recordings::sa_tables()
        .into_iter()
        .chain(recorded_sa)
        .chain([from_kernel])
    {
        assert!(!is_segment(&message));
        let (mut reassembler, mut buffer) = (Reassembler::new(), Vec::new());
        let receipt = receive_growing(&mut reassembler, &message, &mut buffer).unwrap();
        assert_eq!(receipt.progress, Progress::Complete { len: message.len() });
        assert_eq!((receipt.ack, &buffer), (None, &message));
        assert_eq!(reassembler.expected_len(), Some(message.len() as u64));

        let again = reassembler.receive(&message, &mut buffer).unwrap();
        assert_eq!((again.progress, again.ack), (Progress::Duplicate, None));
    }
}

#[test]
fn a_last_segment_may_come_without_its_padding() {
    let mut transfer = Transfer::of(1, 8);
    transfer.segments[0].truncate(168);
    assert_eq!(transfer.deliver(1).0, Progress::Complete { len: 168 });
}

#[test]
fn acks_are_ignored_and_a_timeout_gives_an_abort() {
    let mut transfer = Transfer::of(3, 8);
    let timeout = RmppStatus::TOTAL_TIME_TOO_LONG;
    assert_eq!(transfer.reassembler.abort(timeout), None);
    transfer.deliver(1);
    let turnaround = linux::packet(&transfer.message, ACK, ACTIVE, 0, [0, 1]);
    assert!(!is_segment(&turnaround));
    let receipt = transfer.reassembler.receive(&turnaround, &mut []).unwrap();
    assert_eq!((receipt.progress, receipt.ack), (Progress::Ignored, None));
    assert_eq!(
        transfer.reassembler.abort(timeout).unwrap().0[..],
        linux::answer(&transfer.message, ABORT, 118, [0, 0])
    );
    assert!(!is_segment(&linux::packet(
        &transfer.message,
        DATA,
        0,
        0,
        [1, 0]
    )));
}
