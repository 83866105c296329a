use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub struct Weight(usize);

fn main() {}
