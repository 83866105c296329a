//! Compiles with `ib-layout`'s `serde` feature. Without it, each type gets one error that says so.

use ib_layout::{IbLayout, IbValue};

#[derive(IbValue, Clone, Copy)]
#[ib(impl(Deserialize))]
struct Lid(u16);

#[derive(IbLayout)]
#[ib(impl(Serialize))]
struct Port {
    lid: Lid,
}

fn main() {
    assert_eq!(PortWire([1, 2]).lid().0, 0x102);
}
