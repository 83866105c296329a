use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(display)]
pub struct Lid(u16);

fn main() {}
