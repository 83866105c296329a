//! Twins for little-endian fields. Their names start with `little_`, which tells the check that it
//! is x86-64 that must make no swap.

use ib_layout::{HostOverlay, IbLayout};

use crate::require;

#[derive(IbLayout, Debug)]
#[ib(size = 80, little_endian, join(name = joined, ty = u32, parts(word16, bits12)))]
pub struct Little {
    #[ib(reserved_before = 8)]
    pub flag: bool,
    #[ib(bits = 3)]
    pub bits3: u8,
    #[ib(reserved_before = 4, at = 16)]
    pub word16: u16,
    #[ib(reserved_before = 4, bits = 20)]
    pub bits20: u32,
    #[ib(reserved_before = 8, at = 64)]
    pub word64: u64,
    #[ib(bits = 24)]
    pub bits24: u32,
    #[ib(reserved_before = 8, at = 160, bits = 12)]
    pub bits12: u16,
    #[ib(reserved_before = 6, at = 178, bits = 11)]
    pub signed: i16,
    #[ib(reserved_before = 3, at = 192, bits = 48)]
    pub bits48: u64,
    #[ib(reserved_before = 16, at = 256, bits = 4)]
    pub nibbles: [u8; 16],
    #[ib(at = 320)]
    pub counters: [u32; 4],
    #[ib(at = 448)]
    pub word128: u128,
    #[ib(at = 576, big_endian)]
    pub big32: u32,
    #[ib(at = 608, bits = 24, reserved_after = 8)]
    pub signed24: i32,
}

#[derive(IbLayout, Debug)]
#[ib(size = 16, little_endian)]
pub struct Descriptor {
    pub address: u64,
    #[ib(bits = 24)]
    pub key: u32,
    pub kind: u8,
    pub length: u16,
    #[ib(bits = 12)]
    pub queue: u16,
    #[ib(reserved_before = 3)]
    pub phase: bool,
}

#[inline(always)]
fn unpack(bytes: &[u8; 16]) -> Descriptor {
    Descriptor {
        address: load_le!(u64, bytes, 0),
        key: load_le!(u32, bytes, 8) & 0xff_ffff,
        kind: bytes[11],
        length: load_le!(u16, bytes, 12),
        queue: load_le!(u16, bytes, 14) & 0xfff,
        phase: bytes[15] >> 7 != 0,
    }
}

#[inline(always)]
fn pack(from: &Descriptor, reserved: u16) -> [u8; 16] {
    let mut bytes = [0; 16];
    store_le!(u64, bytes, 0, from.address);
    store_le!(u32, bytes, 8, from.key | u32::from(from.kind) << 24);
    store_le!(u16, bytes, 12, from.length);
    store_le!(
        u16,
        bytes,
        14,
        reserved | from.queue | u16::from(from.phase) << 15
    );
    bytes
}

twins! {
    little_get_flag(wire: LittleWire) -> bool { wire.flag() } == { wire.0[1] & 1 != 0 }
    little_get_bits3(wire: LittleWire) -> u8 { wire.bits3() } == { wire.0[1] >> 1 & 7 }
    little_get_word16(wire: LittleWire) -> u16 { wire.word16() } == { load_le!(u16, wire.0, 2) }
    little_get_bits12(wire: LittleWire) -> u16 { wire.bits12() } == {
        load_le!(u16, wire.0, 20) & 0xfff
    }
    little_get_bits20(wire: LittleWire) -> u32 { wire.bits20() } == {
        load_le!(u32, wire.0, 3) >> 12
    }
    little_get_bits24(wire: LittleWire) -> u32 { wire.bits24() } == {
        load_le!(u32, wire.0, 16) & 0xff_ffff
    }
    little_get_bits48(wire: LittleWire) -> u64 { wire.bits48() } == {
        load_le!(u64, wire.0, 22) >> 16
    }
    little_get_word64(wire: LittleWire) -> u64 { wire.word64() } == { load_le!(u64, wire.0, 8) }
    little_get_word128(wire: LittleWire) -> u128 { wire.word128() } == { load_le!(u128, wire.0, 56) }
    little_get_signed(wire: LittleWire) -> i16 { wire.signed() } == {
        load_le!(i16, wire.0, 22) << 3 >> 5
    }
    little_get_signed24(wire: LittleWire) -> i32 { wire.signed24() } == {
        load_le!(i32, wire.0, 75) >> 8
    }
    little_get_join(wire: LittleWire) -> u32 { wire.joined() } == {
        u32::from(load_le!(u16, wire.0, 2)) << 12 | u32::from(load_le!(u16, wire.0, 20) & 0xfff)
    }
    little_get_nibble(wire: LittleWire, index: usize) -> Option<u8> { wire.nibbles().get(index) } == {
        (index < 16).then(|| wire.0[32 + index / 2] >> (index % 2 * 4) & 0xf)
    }
    little_get_counter(wire: LittleWire, index: usize) -> Option<u32> {
        wire.counters().get(index)
    } == {
        (index < 4).then(|| load_le!(u32, wire.0, 40 + index * 4))
    }
    little_get_in_host_order(wire: LittleWire) -> u32 {
        HostOverlay::<Little>::from_wire(*wire).get(Little::BITS20)
    } == {
        load_le!(u32, wire.0, 4) >> 4 & 0xf_ffff
    }
    get_reversed(wire: LittleWire) -> u32 { wire.big32() } == { load!(u32, wire.0, 72) }

    little_set_flag(wire: LittleWire, value: bool) { wire.set_flag(value) } == {
        wire.0[1] = wire.0[1] & 0xfe | u8::from(value)
    }
    little_set_word16(wire: LittleWire, value: u16) { wire.set_word16(value) } == {
        store_le!(u16, wire.0, 2, value)
    }
    little_set_word64(wire: LittleWire, value: u64) { wire.set_word64(value) } == {
        store_le!(u64, wire.0, 8, value)
    }
    little_set_bits12(wire: LittleWire, value: u16) { wire.set_bits12(value) } == {
        require(value < 1 << 12, value);
        store_le!(u16, wire.0, 20, load_le!(u16, wire.0, 20) & 0xf000 | value);
    }
    little_set_bits20(wire: LittleWire, value: u32) { wire.set_bits20(value) } == {
        require(value < 1 << 20, value);
        store_le!(u32, wire.0, 4, load_le!(u32, wire.0, 4) & 0xff00_000f | value << 4);
    }
    little_set_bits24(wire: LittleWire, value: u32) { wire.set_bits24(value) } == {
        require(value < 1 << 24, value);
        store_le!(u32, wire.0, 16, load_le!(u32, wire.0, 16) & 0xff00_0000 | value);
    }
    little_set_bits48(wire: LittleWire, value: u64) { wire.set_bits48(value) } == {
        require(value < 1 << 48, value);
        store_le!(u64, wire.0, 22, load_le!(u64, wire.0, 22) & 0xffff | value << 16);
    }
    little_set_signed(wire: LittleWire, value: i16) { wire.set_signed(value) } == {
        require((-1024..1024).contains(&value), value as u16);
        let kept = load_le!(u16, wire.0, 22) & 0xe003;
        store_le!(u16, wire.0, 22, kept | (value as u16 & 0x7ff) << 2);
    }
    little_set_nibble(wire: LittleWire, index: usize, value: u8) {
        wire.nibbles_mut().set(index, value)
    } == {
        require(index < 16, index as u64);
        require(value < 16, value);
        let (byte, shift) = (&mut wire.0[32 + index / 2], index % 2 * 4);
        *byte = *byte & !(0xf << shift) | value << shift;
    }
    little_set_counter(wire: LittleWire, index: usize, value: u32) {
        wire.counters_mut().set(index, value)
    } == {
        require(index < 4, index as u64);
        store_le!(u32, wire.0, 40 + index * 4, value);
    }
    little_host_guard_set(wire: DescriptorWire, value: u16) {
        HostOverlay::<Descriptor>::guard(wire).set(Descriptor::LENGTH, value)
    } == {
        let word = load_le!(u32, wire.0, 12) & !0xffff | u32::from(value);
        store_le!(u32, wire.0, 12, word);
    }
    set_reversed(wire: LittleWire, value: u32) { wire.set_big32(value) } == {
        store!(u32, wire.0, 72, value)
    }

    little_unpack(wire: DescriptorWire) -> Descriptor { Descriptor::unpack(wire) } == {
        unpack(&wire.0)
    }
    little_pack_what_fits(wire: DescriptorWire, from: &DescriptorWire) {
        *wire = Descriptor::unpack(from).pack().unwrap()
    } == {
        wire.0 = pack(&unpack(&from.0), 0);
    }
    little_pack_into(wire: DescriptorWire, from: &Descriptor) { from.pack_into(wire).unwrap() } == {
        require(from.key < 1 << 24, from.key);
        require(from.queue < 1 << 12, from.queue);
        wire.0 = pack(from, load_le!(u16, wire.0, 14) & 0x7000);
    }
}
