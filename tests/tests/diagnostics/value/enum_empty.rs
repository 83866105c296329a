use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub enum State {}

fn main() {}
