//! RMPP, against what Linux sent, and against packets written byte by byte from the rules of its
//! `mad_rmpp.c`.

mod linux;
mod parts;
mod properties;
mod receiving;
mod recorded;
mod refusals;
mod sending;

use ib_mad_types::rmpp::{Reassembler, Receipt, RmppError};

/// Offers a packet, and grows the buffer once if asked to.
fn receive_growing(
    reassembler: &mut Reassembler,
    packet: &[u8],
    buffer: &mut Vec<u8>,
) -> Result<Receipt, RmppError> {
    match reassembler.receive(packet, buffer) {
        Err(RmppError::BufferTooSmall { needed, .. }) => {
            buffer.resize(needed, 0);
            reassembler.receive(packet, buffer)
        }
        result => result,
    }
}
