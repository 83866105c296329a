//! `MadView::part` and `TransactionKey`, on bytes written by hand.

use ib_mad_types::rmpp::{Reassembler, RmppError};
use ib_mad_types::{MadView, Part};

/// An SA GetTableResp with this RMPP version, type and flags.
fn packet(len: usize, rmpp: [u8; 3]) -> Vec<u8> {
    let mut bytes = vec![0; len];
    bytes[..4].copy_from_slice(&[1, 0x03, 2, 0x92]);
    bytes[24..27].copy_from_slice(&rmpp);
    bytes
}

#[test]
fn the_header_tells_the_part() {
    for (len, rmpp, part) in [
        (256, [0, 0, 0b000], Part::Whole),
        (256, [1, 2, 0b000], Part::Whole),
        (256, [0, 1, 0b001], Part::Whole),
        (256, [1, 1, 0b111], Part::Whole),
        (456, [1, 1, 0b011], Part::Whole),
        (256, [1, 1, 0b011], Part::First),
        (256, [1, 1, 0b001], Part::Later),
        (256, [1, 1, 0b101], Part::Later),
        (256, [1, 2, 0b001], Part::Control),
        (256, [1, 9, 0b111], Part::Control),
    ] {
        let mut bytes = packet(len, rmpp);
        assert_eq!(MadView::parse(&bytes).unwrap().part(), part, "{rmpp:?}");
        // Performance management has no RMPP header.
        bytes[1] = 0x04;
        assert_eq!(MadView::parse(&bytes).unwrap().part(), Part::Whole);
    }
}

#[test]
fn a_key_is_the_class_and_the_low_half_of_the_id() {
    let key = |bytes: &[u8]| MadView::parse(bytes).unwrap().transaction_key();
    let original = packet(256, [0; 3]);
    let counted = (0..24).filter(|&at| {
        let mut changed = original.clone();
        changed[at] ^= 0x04;
        key(&changed) != key(&original)
    });
    assert_eq!(Vec::from_iter(counted), [1, 12, 13, 14, 15]);
}

#[test]
fn two_agents_with_one_key_are_not_joined() {
    let (mut first, mut other) = (packet(256, [1, 1, 0b011]), packet(256, [1, 1, 0b001]));
    (first[31], other[31], other[11]) = (1, 2, 7);
    let (mut reassembler, mut buffer) = (Reassembler::new(), [0; 1024]);
    assert!(reassembler.receive(&first, &mut buffer).is_ok());
    assert_eq!(
        reassembler.receive(&other, &mut buffer),
        Err(RmppError::OtherTransfer)
    );
}
