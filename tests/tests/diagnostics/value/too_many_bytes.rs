use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub struct Name([u8; 17]);

fn main() {}
