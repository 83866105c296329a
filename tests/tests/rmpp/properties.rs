use fastrand::Rng;
use ib_mad_types::rmpp::{Progress, Reassembler, RmppStatus, Segmenter};

use crate::linux::{self, CLASSES};
use crate::receive_growing;

fn random_message(rng: &mut Rng, max_data: usize) -> Vec<u8> {
    linux::message(rng.choice(CLASSES).unwrap(), rng.usize(..max_data))
}

#[test]
fn any_order_with_duplicates_gives_the_message_once() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let message = random_message(&mut rng, 5000);
        let segments = linux::segments(&message);
        let mut order: Vec<_> = (0..segments.len()).collect();
        order.extend((0..5).map(|_| rng.usize(..segments.len())));
        rng.shuffle(&mut order);

        let (mut reassembler, mut buffer) = (Reassembler::new(), Vec::new());
        let mut missing: Vec<_> = (1..=segments.len() as u32).collect();
        for index in order {
            let receipt = receive_growing(&mut reassembler, &segments[index], &mut buffer).unwrap();
            let was_missing = missing.len();
            missing.retain(|&number| number != index as u32 + 1);
            let expected = match missing.len() {
                left if left == was_missing => Progress::Duplicate,
                0 => Progress::Complete { len: message.len() },
                _ => Progress::Stored,
            };
            assert_eq!(receipt.progress, expected);
            let reported: Vec<_> = reassembler.missing().collect();
            assert!(missing.starts_with(&reported));
            assert_eq!(reported.is_empty(), missing.is_empty());
            assert!(reassembler.segment_count().is_none() || reported == missing);
        }
        assert_eq!(buffer, linux::joined(&message));
    }
}

/// Holds packets, and loses, repeats and reorders them.
fn transmit<T: Copy>(rng: &mut Rng, in_flight: &mut Vec<T>, packet: T) {
    for _ in 0..rng.choice([0, 1, 1, 1, 2]).unwrap() {
        in_flight.insert(rng.usize(..=in_flight.len()), packet);
    }
}

#[test]
fn a_transfer_survives_a_lossy_link() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..100 {
        let message = random_message(&mut rng, 8000);
        let mut sender = Segmenter::new(&message).unwrap();
        let mut receiver = Reassembler::new().with_window(rng.u32(1..12));
        let (mut buffer, mut segments, mut acks) = (Vec::new(), Vec::new(), Vec::new());
        for round in 0.. {
            assert!(round < 2000, "stalled: {sender:?} {receiver:?}");
            while let Some(segment) = sender.next_segment() {
                transmit(&mut rng, &mut segments, segment);
            }
            for segment in segments.split_off(rng.usize(..=segments.len() / 2)) {
                let receipt = receive_growing(&mut receiver, &segment.0, &mut buffer).unwrap();
                if let Some(ack) = receipt.ack {
                    transmit(&mut rng, &mut acks, ack);
                }
            }
            match acks.pop() {
                Some(ack) => drop(sender.receive(&ack.0).unwrap()),
                None => sender.rewind(),
            }
            if sender.is_complete() {
                break;
            }
        }
        assert!(receiver.is_complete());
        assert_eq!(buffer, linux::joined(&message));
    }
}

fn damage(rng: &mut Rng, packet: &mut Vec<u8>) {
    let edges = [0, 1, 2, 3, 19, 20, 219, 220, 221, 440, 1024, 1025, u32::MAX];
    match rng.u8(..8) {
        0 => packet[rng.usize(..36)] = rng.u8(..),
        1 => packet[rng.usize(24..28)] = rng.u8(..8),
        2 | 3 => {
            let word = rng.choice(edges).unwrap().to_be_bytes();
            packet[rng.choice([28, 32]).unwrap()..][..4].copy_from_slice(&word);
        }
        4 => packet.resize(rng.usize(..600), 0),
        _ => {}
    }
}

#[test]
fn damaged_packets_never_panic_and_errors_change_nothing() {
    let mut rng = Rng::with_seed(3);
    let (mut refused, mut completed) = (0, 0);
    for _ in 0..1500 {
        let message = random_message(&mut rng, 900);
        let segments = linux::segments(&message);
        let mut sender = Segmenter::new(&message).unwrap();
        let (mut receiver, mut buffer) = (Reassembler::new(), vec![0; rng.usize(..1500)]);
        for _ in 0..12 {
            let mut packet = rng.choice(&segments).unwrap().clone();
            damage(&mut rng, &mut packet);
            let state = |receiver: &Reassembler| {
                let missing: Vec<_> = receiver.missing().take(8).collect();
                (
                    missing,
                    receiver.expected_len(),
                    receiver.abort(RmppStatus::UNSPECIFIED),
                )
            };
            let before = (state(&receiver), buffer.clone());
            match receiver.receive(&packet, &mut buffer) {
                Ok(receipt) => {
                    if let Progress::Complete { len } = receipt.progress {
                        assert!(len <= buffer.len());
                        completed += 1;
                    }
                }
                Err(error) => {
                    assert_eq!((state(&receiver), buffer.clone()), before);
                    // An answer that was itself answered could go back and forth for ever.
                    if let Some(reply) = error.reply(&packet) {
                        let ending = Reassembler::new().receive(&reply.0, &mut []).unwrap_err();
                        assert_eq!(ending.reply(&reply.0), None);
                    }
                    refused += 1;
                }
            }

            let mut ack = linux::ack(&message, rng.u32(..6), rng.u32(..8));
            damage(&mut rng, &mut ack);
            let acknowledged = sender.acknowledged();
            let is_news = sender.receive(&ack) == Ok(true);
            assert_eq!(sender.acknowledged() > acknowledged, is_news);
            while let Some(segment) = sender.next_segment() {
                assert_eq!(
                    segment.0[..],
                    segments[segment.segment_number() as usize - 1]
                );
            }
        }
    }
    assert!(refused > 1000 && completed > 100, "{refused}, {completed}");
}
