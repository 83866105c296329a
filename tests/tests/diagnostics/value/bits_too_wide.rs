use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(bits = 9)]
pub struct Mtu(u8);

fn main() {}
