use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub struct Mtu(#[ib(bits = 6)] u8);

fn main() {}
