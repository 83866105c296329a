//! Twins for one field of each shape.

use ib_layout::{HostOverlay, IbLayout, IbValue};

use crate::require;

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(bits = 24)]
pub struct Qpn(pub u32);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
pub struct Gid(pub [u8; 16]);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
pub struct Mac(pub [u8; 6]);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
pub enum Selector {
    Above,
    Below,
    Exactly,
    Best,
}

#[derive(IbLayout)]
pub struct Weight {
    #[ib(reserved_before = 4, bits = 4)]
    pub lane: u8,
    pub weight: u8,
}

#[derive(IbLayout)]
#[ib(size = 84, join(name = joined, ty = u32, parts(word16, bits12)))]
pub struct Shapes {
    pub byte: u8,
    pub flag: bool,
    #[ib(bits = 3)]
    pub bits3: u8,
    pub selector: Selector,
    #[ib(reserved_before = 2, at = 16)]
    pub word16: u16,
    #[ib(reserved_before = 4, bits = 20)]
    pub bits20: u32,
    #[ib(reserved_before = 8, at = 64)]
    pub word64: u64,
    pub qpn: Qpn,
    #[ib(reserved_before = 8, at = 160, bits = 12)]
    pub bits12: u16,
    #[ib(reserved_before = 6, at = 178, bits = 11)]
    pub signed: i16,
    #[ib(reserved_before = 3, at = 192)]
    pub gid: Gid,
    #[ib(at = 320, bits = 4)]
    pub nibbles: [u8; 16],
    #[ib(reserved_before = 2, at = 386, bits = 3, gap(after = 10, bits = 1))]
    pub masks: [u8; 15],
    #[ib(at = 432)]
    pub mac: Mac,
    #[ib(at = 480, nested)]
    pub weights: [Weight; 4],
    #[ib(at = 544)]
    pub counters: [u32; 4],
}

/// Where a 3-bit mask starts: its byte, and its shift in the 16 bits from there.
#[inline(always)]
pub fn mask_position(first_bit: usize, index: usize) -> (usize, usize) {
    let bit = first_bit + index * 3 + usize::from(index >= 10);
    (bit / 8, 13 - bit % 8)
}

twins! {
    get_byte(wire: ShapesWire) -> u8 { wire.byte() } == { wire.0[0] }
    get_flag(wire: ShapesWire) -> bool { wire.flag() } == { wire.0[1] & 0x80 != 0 }
    get_bits3(wire: ShapesWire) -> u8 { wire.bits3() } == { wire.0[1] >> 4 & 7 }
    get_enum(wire: ShapesWire) -> u8 { wire.selector() as u8 } == { wire.0[1] >> 2 & 3 }
    get_word16(wire: ShapesWire) -> u16 { wire.word16() } == { load!(u16, wire.0, 2) }
    get_bits12(wire: ShapesWire) -> u16 { wire.bits12() } == { load!(u16, wire.0, 20) >> 4 }
    get_bits20(wire: ShapesWire) -> u32 { wire.bits20() } == {
        load!(u32, wire.0, 3) & 0xf_ffff
    }
    get_newtype24(wire: ShapesWire) -> Qpn { wire.qpn() } == { Qpn(load!(u32, wire.0, 16) >> 8) }
    get_word64(wire: ShapesWire) -> u64 { wire.word64() } == { load!(u64, wire.0, 8) }
    get_signed(wire: ShapesWire) -> i16 { wire.signed() } == { load!(i16, wire.0, 22) << 2 >> 5 }
    // A value passes through a number, which s390x moves in two pieces where bytes take one.
    get_gid(wire: ShapesWire) -> Gid { wire.gid() } == {
        Gid(wire.0[24..40].try_into().unwrap())
    } + 1, on s390x
    get_mac(wire: ShapesWire) -> Mac { wire.mac() } == { Mac(wire.0[54..60].try_into().unwrap()) }
    get_join(wire: ShapesWire) -> u32 { wire.joined() } == {
        u32::from(load!(u16, wire.0, 2)) << 12 | u32::from(load!(u16, wire.0, 20) >> 4)
    }
    get_nested(wire: ShapesWire) -> u8 { wire.weights()[2].lane() } == { wire.0[64] & 0xf }
    get_by_key(wire: ShapesWire) -> u8 {
        Shapes::WEIGHTS.at(2).then(Weight::LANE).get(wire)
    } == {
        wire.0[64] & 0xf
    }
    get_in_host_order(wire: ShapesWire) -> u32 {
        HostOverlay::<Shapes>::from_wire(*wire).get(Shapes::BITS20)
    } == {
        load!(u32, wire.0, 4) >> 8 & 0xf_ffff
    }
    get_nibble(wire: ShapesWire, index: usize) -> Option<u8> { wire.nibbles().get(index) } == {
        (index < 16).then(|| wire.0[40 + index / 2] >> (!index % 2 * 4) & 0xf)
    }
    get_mask(wire: ShapesWire, index: usize) -> Option<u8> { wire.masks().get(index) } == {
        (index < 15).then(|| {
            let (byte, shift) = mask_position(386, index);
            (load!(u16, wire.0, byte) >> shift & 7) as u8
        })
    }
    get_counter(wire: ShapesWire, index: usize) -> Option<u32> { wire.counters().get(index) } == {
        (index < 4).then(|| load!(u32, wire.0, 68 + index * 4))
    }

    set_byte(wire: ShapesWire, value: u8) { wire.set_byte(value) } == { wire.0[0] = value }
    set_flag(wire: ShapesWire, value: bool) { wire.set_flag(value) } == {
        wire.0[1] = wire.0[1] & 0x7f | u8::from(value) << 7
    }
    set_enum(wire: ShapesWire, value: Selector) { wire.set_selector(value) } == {
        wire.0[1] = wire.0[1] & 0xf3 | (value as u8) << 2
    }
    set_word16(wire: ShapesWire, value: u16) { wire.set_word16(value) } == {
        store!(u16, wire.0, 2, value)
    }
    set_word64(wire: ShapesWire, value: u64) { wire.set_word64(value) } == {
        store!(u64, wire.0, 8, value)
    }
    set_gid(wire: ShapesWire, value: &Gid) { wire.set_gid(*value) } == {
        wire.0[24..40].copy_from_slice(&value.0)
    } + 1, on s390x
    set_mac(wire: ShapesWire, value: &Mac) { wire.set_mac(*value) } == {
        wire.0[54..60].copy_from_slice(&value.0)
    } + 1, on s390x
    set_constant(wire: ShapesWire) { wire.set_bits3(5) } == { wire.0[1] = wire.0[1] & 0x8f | 0x50 }
    set_what_fits(wire: ShapesWire, value: u16) { wire.set_bits20(value.into()) } == {
        store!(u32, wire.0, 4, load!(u32, wire.0, 4) & 0xf000_00ff | u32::from(value) << 8)
    }
    set_bits3(wire: ShapesWire, value: u8) { wire.set_bits3(value) } == {
        require(value < 8, value);
        wire.0[1] = wire.0[1] & 0x8f | value << 4;
    }
    set_bits3_beside_unchecked(wire: ShapesWire, value: u8) { wire.set_bits3(value) } == {
        wire.0[1] = wire.0[1] & 0x8f | value << 4
    } + 3
    set_bits12(wire: ShapesWire, value: u16) { wire.set_bits12(value) } == {
        require(value < 1 << 12, value);
        store!(u16, wire.0, 20, load!(u16, wire.0, 20) & 0xf | value << 4);
    }
    set_bits20(wire: ShapesWire, value: u32) { wire.set_bits20(value) } == {
        require(value < 1 << 20, value);
        store!(u32, wire.0, 4, load!(u32, wire.0, 4) & 0xf000_00ff | value << 8);
    }
    set_bits20_beside_unchecked(wire: ShapesWire, value: u32) { wire.set_bits20(value) } == {
        store!(u32, wire.0, 4, load!(u32, wire.0, 4) & 0xf000_00ff | value << 8)
    } + 3
    set_newtype24(wire: ShapesWire, value: u32) { wire.set_qpn(Qpn(value)) } == {
        require(value < 1 << 24, value);
        store!(u32, wire.0, 16, u32::from(wire.0[19]) | value << 8);
    }
    set_signed(wire: ShapesWire, value: i16) { wire.set_signed(value) } == {
        require((-1024..1024).contains(&value), value as u16);
        store!(u16, wire.0, 22, load!(u16, wire.0, 22) & 0xc007 | (value as u16 & 0x7ff) << 3);
    }
    set_join(wire: ShapesWire, value: u32) { wire.set_joined(value) } == {
        require(value < 1 << 28, value);
        store!(u16, wire.0, 2, (value >> 12) as u16);
        store!(u16, wire.0, 20, load!(u16, wire.0, 20) & 0xf | (value as u16) << 4);
    }
    set_by_key(wire: ShapesWire, value: u8) {
        Shapes::WEIGHTS.at(2).then(Weight::LANE).set(wire, value)
    } == {
        require(value < 16, value);
        wire.0[64] = wire.0[64] & 0xf0 | value;
    }
    set_nibble(wire: ShapesWire, index: usize, value: u8) {
        wire.nibbles_mut().set(index, value)
    } == {
        require(index < 16, index as u64);
        require(value < 16, value);
        let (byte, shift) = (&mut wire.0[40 + index / 2], !index % 2 * 4);
        *byte = *byte & !(0xf << shift) | value << shift;
    }
    set_mask(wire: ShapesWire, index: usize, value: u8) { wire.masks_mut().set(index, value) } == {
        require(index < 15, index as u64);
        require(value < 8, value);
        let (byte, shift) = mask_position(386, index);
        let kept = load!(u16, wire.0, byte) & !(7 << shift);
        store!(u16, wire.0, byte, kept | u16::from(value) << shift);
    }
    set_counter(wire: ShapesWire, index: usize, value: u32) {
        wire.counters_mut().set(index, value)
    } == {
        require(index < 4, index as u64);
        store!(u32, wire.0, 68 + index * 4, value);
    }
    try_set_bits20(wire: ShapesWire, value: u32) -> bool { wire.try_set_bits20(value).is_ok() } == {
        if value < 1 << 20 {
            store!(u32, wire.0, 4, load!(u32, wire.0, 4) & 0xf000_00ff | value << 8);
        }
        value < 1 << 20
    }
}
