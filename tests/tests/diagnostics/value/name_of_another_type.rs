use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(values(DOWN = "1"))]
pub struct State(u8);

fn main() {}
