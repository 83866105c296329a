use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(display, impl(Display))]
pub struct Lid(u16);

fn main() {}
