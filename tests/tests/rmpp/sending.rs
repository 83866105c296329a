use ib_mad_types::rmpp::{RmppError, RmppStatus, Segmenter};

use crate::linux::{self, ABORT, ACK, ACTIVE, CLASSES, STOP, ack, with_byte};

/// The numbers of all the segments that may be sent now.
fn burst(sender: &mut Segmenter<'_>) -> Vec<u32> {
    std::iter::from_fn(|| sender.next_segment())
        .map(|segment| segment.segment_number())
        .collect()
}

#[test]
fn segments_equal_those_of_linux_for_every_class_and_length() {
    for class in CLASSES {
        for data_len in 0..700 {
            // Of what the message has in its RMPP header, only the response time may remain.
            let mut message = linux::message(class, data_len);
            message[24..36].fill(0x77);
            let sender = Segmenter::new(&message).unwrap();
            let segments: Vec<_> = sender.segments().map(|wire| wire.0.to_vec()).collect();
            assert_eq!(segments, linux::segments(&message));
        }
    }
}

#[test]
fn twelve_node_records_take_seven_segments() {
    let message = linux::message(0x03, 12 * 112);
    let sender = Segmenter::new(&message).unwrap();
    let lengths: Vec<_> = sender.segments().map(|s| s.payload_length()).collect();
    assert_eq!(lengths, [1344 + 7 * 20, 0, 0, 0, 0, 0, 144 + 20]);
}

#[test]
fn the_window_follows_acks_and_a_rewind_resends_the_rest() {
    let message = linux::message(0x03, 7 * 200);
    let mut sender = Segmenter::new(&message).unwrap();
    assert_eq!(burst(&mut sender), [1]);
    assert_eq!(sender.receive(&ack(&message, 1, 4)), Ok(true));
    assert_eq!(burst(&mut sender), [2, 3, 4]);
    assert_eq!(sender.receive(&ack(&message, 2, 4)), Ok(true));
    assert_eq!(burst(&mut sender), []);
    sender.rewind();
    assert_eq!(burst(&mut sender), [3, 4]);

    // An Ack that overtakes a rewind saves the resending.
    sender.rewind();
    assert_eq!(sender.receive(&ack(&message, 4, 5)), Ok(true));
    assert_eq!(sender.receive(&ack(&message, 4, 99)), Ok(false));
    assert_eq!(burst(&mut sender), [5, 6, 7]);
    assert!(!sender.is_complete());
    assert_eq!(sender.receive(&ack(&message, 7, 99)), Ok(true));
    sender.rewind();
    assert!(sender.is_complete() && burst(&mut sender).is_empty());
}

#[test]
fn old_acks_and_packets_that_are_not_acks_change_nothing() {
    let message = linux::message(0x03, 7 * 200);
    let mut sender = Segmenter::new(&message).unwrap();
    sender.receive(&ack(&message, 1, 3)).unwrap();
    sender.receive(&ack(&message, 2, 5)).unwrap();
    let same_direction = linux::packet(&message, ACK, ACTIVE, 0, [3, 7]);
    let reply = with_byte(&linux::segments(&message)[0], 3, 0x12);
    let inactive = with_byte(&ack(&message, 3, 7), 26, 0);
    for packet in [
        ack(&message, 1, 7),
        ack(&message, 3, 4),
        same_direction,
        reply,
        inactive,
    ] {
        assert_eq!(sender.receive(&packet), Ok(false));
    }
    assert_eq!(sender.acknowledged(), 2);
    assert_eq!(burst(&mut sender), [3, 4, 5]);
}

#[test]
fn only_the_lower_half_of_the_transaction_id_must_match() {
    let message = linux::message(0x03, 400);
    let mut sender = Segmenter::new(&message).unwrap();
    let ack = ack(&message, 1, 2);
    let other = with_byte(&ack, 12, !ack[12]);
    assert_eq!(sender.receive(&other), Err(RmppError::OtherTransfer));
    assert_eq!(sender.receive(&with_byte(&ack, 11, !ack[11])), Ok(true));
}

#[test]
fn bad_acks_are_aborted_and_endings_are_not_answered() {
    let message = linux::message(0x30, 600);
    let mut sender = Segmenter::new(&message).unwrap();
    let mut assert_refused = |packet: Vec<u8>, text: &str, status: Option<u8>| {
        let error = sender.receive(&packet).unwrap_err();
        assert_eq!(error.to_string(), text);
        assert_eq!(
            error.reply(&packet).map(|reply| reply.0.to_vec()),
            status.map(|status| linux::packet(&message, ABORT, ACTIVE, status, [0, 0]))
        );
    };
    let text = "RMPP Ack of segment 1 has a window that ends before it, at 0";
    assert_refused(ack(&message, 1, 0), text, Some(122));
    let text = "RMPP Ack is for segment 2, but none past 1 can have been sent";
    assert_refused(ack(&message, 2, 9), text, Some(123));
    let text = "RMPP Ack packet may not have status 1";
    assert_refused(linux::answer(&message, ACK, 1, [1, 2]), text, Some(124));
    let text = "the receiver has no room, and stopped the RMPP transfer";
    assert_refused(linux::answer(&message, STOP, 1, [0, 0]), text, None);
    let text = "the peer aborted the RMPP transfer: Total time too long";
    assert_refused(linux::answer(&message, ABORT, 118, [0, 0]), text, None);

    sender.receive(&ack(&message, 1, 9)).unwrap();
    let (segment, limit) = (4, 3);
    let error = RmppError::SegmentTooBig { segment, limit };
    assert_eq!(sender.receive(&ack(&message, 4, 9)), Err(error));
}

#[test]
fn a_two_way_transfer_turns_round() {
    let request = with_byte(&linux::message(0x03, 300), 3, 0x14);
    let requester = Segmenter::new(&request).unwrap();
    let turnaround = linux::packet(&request, ACK, ACTIVE, 0, [0, 1]);
    assert_eq!(requester.turnaround_ack().0[..], turnaround);
    assert_eq!(
        requester.abort(RmppStatus::TOO_MANY_RETRIES).0[..],
        linux::packet(&request, ABORT, ACTIVE, 126, [0, 0])
    );

    let reply = with_byte(&request, 3, 0x94);
    let mut responder = Segmenter::new(&reply).unwrap();
    assert_eq!(
        responder.receive(&linux::with_length(&turnaround, 2)),
        Ok(false)
    );
    assert_eq!(burst(&mut responder), [1, 2]);
}

#[test]
fn only_whole_headers_of_an_rmpp_class_can_be_sent() {
    let message = linux::message(0x03, 0);
    let (needed, available) = (56, 55);
    let error = Segmenter::new(&message[..55]).unwrap_err();
    assert_eq!(error, RmppError::Truncated { needed, available });
    for class in 0..=u8::MAX {
        let message = with_byte(&[0; 256], 1, class);
        let has_rmpp = matches!(class, 0x03 | 0x06 | 0x10 | 0x12 | 0x30..=0x4f);
        assert_eq!(Segmenter::new(&message).is_ok(), has_rmpp, "{class:#x}");
    }
}
