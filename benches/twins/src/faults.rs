//! Pairs that are wrong on purpose. `check-assembly` fails unless it finds the fault that each is
//! named after, which shows on every run that it can fail.

use crate::fields::ShapesWire;

#[inline(never)]
fn out_of_line(wire: &ShapesWire) -> u32 {
    wire.bits20()
}

twins! {
    fault_more_instructions(wire: ShapesWire) -> u64 {
        let first = core::hint::black_box(wire.0[8]);
        u64::from(first) << 56 | wire.word64() & u64::MAX >> 8
    } == {
        load!(u64, wire.0, 8)
    }
    fault_call(wire: ShapesWire) -> u32 { out_of_line(wire) } == { wire.bits20() } + 20
    fault_bounds_check(wire: ShapesWire, index: usize) -> u8 { wire.0[index] } == {
        wire.0[index % 64]
    } + 20
    fault_byte_swap(wire: ShapesWire) -> u32 {
        load_le!(u32, wire.0, 4)
    } == {
        load!(u32, wire.0, 4).swap_bytes()
    } + 20
    little_fault_byte_swap(wire: ShapesWire) -> u16 { load!(u16, wire.0, 2) } == {
        load_le!(u16, wire.0, 2).swap_bytes()
    } + 20
}
