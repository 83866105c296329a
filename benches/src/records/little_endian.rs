//! A little-endian descriptor, beside `from_le_bytes`. The one field is the queue.

use bytemuck::{cast_mut, cast_ref};
use ib_layout::IbLayout;
use ib_layout_twins::require;

use super::{ByHand, CHECKED, Contender, Contest, Derived, UNCHECKED};
use crate::work::{Group, OURS};

#[derive(IbLayout)]
#[ib(size = 16, little_endian)]
struct Descriptor {
    address: u64,
    length: u16,
    #[ib(bits = 3)]
    kind: u8,
    phase: bool,
    #[ib(bits = 12)]
    queue: u16,
    key: u32,
}

pub(crate) fn group() -> Group {
    Contest::new::<Descriptor>(Descriptor::QUEUE.bits(), |_| {})
        .add::<ByHand<Descriptor, false>>(UNCHECKED)
        .add::<ByHand<Descriptor, true>>(CHECKED)
        .add::<Derived<Descriptor>>(OURS)
        .group("A little-endian descriptor")
}

#[inline(always)]
fn sum_fields(entry: Descriptor) -> u64 {
    sum!(
        entry.address,
        entry.length,
        entry.kind,
        entry.phase,
        entry.queue,
        entry.key
    )
}

#[inline(always)]
fn control(bytes: &[u8; 16]) -> u16 {
    u16::from_le_bytes([bytes[10], bytes[11]])
}

impl<const CHECKED: bool> Contender<16> for ByHand<Descriptor, CHECKED> {
    type Owned = Descriptor;

    #[inline(always)]
    fn read_one(bytes: &[u8; 16]) -> u64 {
        (control(bytes) >> 4).into()
    }

    #[inline(always)]
    fn read_all(bytes: &[u8; 16]) -> u64 {
        sum_fields(Self::unpack(bytes))
    }

    #[inline(always)]
    fn write_one(bytes: &mut [u8; 16], value: u32) {
        let queue = value as u16;
        require(!CHECKED || queue < 1 << 12, queue);
        let control = control(bytes) & 0xf | queue << 4;
        bytes[10..12].copy_from_slice(&control.to_le_bytes());
    }

    #[inline(always)]
    fn unpack(bytes: &[u8; 16]) -> Descriptor {
        Descriptor {
            address: u64::from_le_bytes(bytes[..8].try_into().unwrap()),
            length: u16::from_le_bytes([bytes[8], bytes[9]]),
            kind: bytes[10] & 7,
            phase: bytes[10] & 8 != 0,
            queue: control(bytes) >> 4,
            key: u32::from_le_bytes(bytes[12..].try_into().unwrap()),
        }
    }

    #[inline(always)]
    fn build(bytes: &mut [u8; 16], entry: &Descriptor) {
        require(!CHECKED || entry.kind < 1 << 3, entry.kind);
        require(!CHECKED || entry.queue < 1 << 12, entry.queue);
        let control = u16::from(entry.kind) | u16::from(entry.phase) << 3 | entry.queue << 4;
        bytes[..8].copy_from_slice(&entry.address.to_le_bytes());
        bytes[8..10].copy_from_slice(&entry.length.to_le_bytes());
        bytes[10..12].copy_from_slice(&control.to_le_bytes());
        bytes[12..].copy_from_slice(&entry.key.to_le_bytes());
    }
}

impl Contender<16> for Derived<Descriptor> {
    type Owned = Descriptor;

    #[inline(always)]
    fn read_one(bytes: &[u8; 16]) -> u64 {
        cast_ref::<_, DescriptorWire>(bytes).queue().into()
    }

    #[inline(always)]
    fn read_all(bytes: &[u8; 16]) -> u64 {
        sum_fields(Descriptor::unpack(cast_ref(bytes)))
    }

    #[inline(always)]
    fn write_one(bytes: &mut [u8; 16], value: u32) {
        cast_mut::<_, DescriptorWire>(bytes).set_queue(value as u16);
    }

    fn unpack(bytes: &[u8; 16]) -> Descriptor {
        Descriptor::unpack(cast_ref(bytes))
    }

    #[inline(always)]
    fn build(bytes: &mut [u8; 16], entry: &Descriptor) {
        *bytes = entry.pack().unwrap().0;
    }
}
