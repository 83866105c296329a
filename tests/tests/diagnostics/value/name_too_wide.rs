use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(bits = 2, values(DOWN = 1, ACTIVE = 4))]
pub struct State(u8);

fn main() {}
