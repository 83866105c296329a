use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(overlay(name = low, layout = u16, at = 16))]
pub struct Route {
    pub qpn: u32,
}

fn main() {}
