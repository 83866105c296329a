//! Twins for fields that no load fits exactly, and that do not start a word.

use ib_layout::IbLayout;

use crate::require;

#[derive(IbLayout)]
#[ib(size = 48)]
pub struct OddWidths {
    #[ib(reserved_before = 8, at = 8, bits = 24)]
    pub bits24: u32,
    #[ib(reserved_before = 8, at = 40, bits = 40)]
    pub bits40: u64,
    #[ib(reserved_before = 16, at = 96, bits = 48)]
    pub bits48: u64,
    #[ib(reserved_before = 8, at = 152, bits = 56)]
    pub bits56: u64,
    #[ib(reserved_before = 4, at = 212, bits = 44)]
    pub bits44: u64,
    #[ib(reserved_before = 16, at = 272, bits = 48)]
    pub signed48: i64,
    #[ib(reserved_before = 16, at = 336, bits = 48)]
    pub last48: u64,
}

twins! {
    get_bits24(wire: OddWidthsWire) -> u32 { wire.bits24() } == { load!(u32, wire.0, 1) >> 8 }
    get_bits40(wire: OddWidthsWire) -> u64 { wire.bits40() } == { load!(u64, wire.0, 5) >> 24 }
    get_bits48(wire: OddWidthsWire) -> u64 { wire.bits48() } == { load!(u64, wire.0, 12) >> 16 }
    get_bits56(wire: OddWidthsWire) -> u64 { wire.bits56() } == { load!(u64, wire.0, 19) >> 8 }
    get_bits44(wire: OddWidthsWire) -> u64 { wire.bits44() } == { load!(u64, wire.0, 26) << 4 >> 20 }
    // With overflow checks, the optimiser keeps a mask that the shift makes needless.
    get_signed48(wire: OddWidthsWire) -> i64 { wire.signed48() } == {
        load!(i64, wire.0, 34) >> 16
    } + 1, on x86_64_with_assertions
    get_last48(wire: OddWidthsWire) -> u64 { wire.last48() } == { load!(u64, wire.0, 40) << 16 >> 16 }

    set_bits24(wire: OddWidthsWire, value: u32) { wire.set_bits24(value) } == {
        require(value < 1 << 24, value);
        store!(u32, wire.0, 1, u32::from(wire.0[4]) | value << 8);
    }
    set_bits40(wire: OddWidthsWire, value: u64) { wire.set_bits40(value) } == {
        require(value < 1 << 40, value);
        store!(u64, wire.0, 5, load!(u64, wire.0, 5) & 0xff_ffff | value << 24);
    }
    set_bits48(wire: OddWidthsWire, value: u64) { wire.set_bits48(value) } == {
        require(value < 1 << 48, value);
        store!(u64, wire.0, 12, load!(u64, wire.0, 12) & 0xffff | value << 16);
    }
    set_bits56(wire: OddWidthsWire, value: u64) { wire.set_bits56(value) } == {
        require(value < 1 << 56, value);
        store!(u64, wire.0, 19, u64::from(wire.0[26]) | value << 8);
    }
    set_signed48(wire: OddWidthsWire, value: i64) { wire.set_signed48(value) } == {
        require((-1 << 47..1 << 47).contains(&value), value as u64);
        store!(i64, wire.0, 34, load!(i64, wire.0, 34) & 0xffff | value << 16);
    }
}
