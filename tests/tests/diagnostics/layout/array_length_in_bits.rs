use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 0x14)]
pub struct Route {
    pub gid: [u8; 0x80],
    pub qpn: u32,
}

fn main() {}
