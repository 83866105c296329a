use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(flags(ONE = 1.0))]
pub struct Weight(pub f32);

fn main() {}
