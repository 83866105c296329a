use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub struct Weight(f32);

fn main() {}
