use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(impl(Display, Hash))]
pub struct Lid(u16);

fn main() {}
