//! ibsim's packets.

#[path = "../../../../ib-umad/src/port/ibsim/wire.rs"]
mod wire;

use ib_layout::IbLayout;
use ib_mad_types::Lid;
use ib_mad_types::common::{Mad, MgmtClass};

use super::{Address, Arrival};
use wire::{Packet, PacketWire};

pub fn seed(message: &[u8]) -> Vec<u8> {
    let to = Address::new(Lid(2), MgmtClass::SUBN_ADM);
    PacketWire::carrying(&to, &message[..message.len().min(Mad::SIZE)])
        .0
        .into()
}

/// The input is a packet. What it holds is then sent on, and must arrive.
pub fn ibsim(input: &[u8]) {
    let Ok(packet) = Packet::view(input) else {
        return;
    };
    let (mut message, mut again) = (vec![1], vec![2]);
    let Some(received) = packet.open(&mut message) else {
        return;
    };
    assert!(received.kind == Arrival::Unanswered || packet.mad().0.starts_with(&message));
    assert!(received.kind != Arrival::Cut || message.len() == Mad::SIZE);

    let arrived = PacketWire::carrying(&received.address, &message).open(&mut again);
    assert_ne!(arrived.unwrap().kind, Arrival::Unanswered);
    let padding = again.strip_prefix(&message[..]).unwrap();
    assert!(padding.iter().all(|&byte| byte == 0));
}
