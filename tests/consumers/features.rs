//! Both the program and the build script of a crate that gives `ib-layout` other features in each.

use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Port {
    number: u16,
}

fn main() {
    assert_eq!(PortWire([1, 2]).number(), 0x102);
}
