use ib_layout::IbValue;

#[derive(IbValue)]
pub struct Lid(u16);

fn main() {}
