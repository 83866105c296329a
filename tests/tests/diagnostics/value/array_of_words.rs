use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub struct Lids([u16; 2]);

fn main() {}
