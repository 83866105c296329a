use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(overlay(name = header, layout = Header, at = 16))]
pub struct Route {}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {}
