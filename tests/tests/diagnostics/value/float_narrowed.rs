use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(bits = 16)]
pub struct Weight(pub f32);

fn main() {}
