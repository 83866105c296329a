use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(impl(Display, Serialize))]
pub struct Lid(u16);

fn main() {}
