use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 4)]
pub struct Route {}

fn main() {}
