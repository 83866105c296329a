use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(bits = 48)]
pub struct Mac([u8; 6]);

fn main() {}
