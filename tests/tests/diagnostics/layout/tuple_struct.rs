use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route(u16, u16);

fn main() {}
