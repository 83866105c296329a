use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 0x40)]
pub struct Route {
    pub qpn: u32,
    pub psn: u32,
}

fn main() {}
