use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub struct Pair(u8, u8);

fn main() {}
