//! Helpers over the recordings. Offsets here are typed in on purpose, as a second opinion.

use ib_layout_tests::recordings::fabric;
use ib_mad_types::MadView;

pub(crate) fn view(bytes: &[u8]) -> MadView<'_> {
    MadView::parse(bytes).unwrap()
}

/// The MAD in hex, with zeroes for the bytes that its class and an attribute of `size` bytes leave
/// unused. Senders leave old memory there.
pub(crate) fn used(mad: &[u8], size: usize) -> String {
    let hops = 1 + usize::from(mad[7]);
    let ranges = match mad[1] {
        0x01 | 0x21 => vec![0..32, 64..64 + size],
        0x81 => vec![0..36, 64..64 + size, 129..128 + hops],
        0x03 => vec![0..46, 48..56 + size],
        0x04 => vec![0..24, 64..64 + size],
        _ => vec![0..128, 128..256],
    };
    let mut kept = [0; 256];
    for range in ranges {
        let range = range.start..range.end.min(256);
        kept[range.clone()].copy_from_slice(&mad[range]);
    }
    hex::encode(kept)
}

/// Each recorded reply after its request, found by class and the low half of the transaction id.
pub(crate) fn exchanges() -> Vec<(Vec<u8>, Vec<u8>)> {
    let mads = fabric();
    let is_reply = |mad: &[u8]| mad[3] & 0x80 != 0 || mad[3] == 0x07;
    let mut pairs = Vec::new();
    for (index, reply) in mads.iter().enumerate().filter(|(_, mad)| is_reply(mad)) {
        let request = mads[..index]
            .iter()
            .rfind(|mad| !is_reply(mad) && mad[1] == reply[1] && mad[12..16] == reply[12..16]);
        pairs.extend(request.map(|request| (request.clone(), reply.clone())));
    }
    pairs
}
