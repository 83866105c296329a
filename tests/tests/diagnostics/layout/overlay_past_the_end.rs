use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(overlay(name = header, layout = Header, at = 8))]
pub struct Route {
    pub dlid: u16,
}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {}
