use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(overlay(name = header, layout = Header, at = 2))]
pub struct Route {
    pub qpn: u32,
}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {}
