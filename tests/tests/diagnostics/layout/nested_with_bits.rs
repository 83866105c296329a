use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(nested, bits = 16)]
    pub header: Header,
}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {}
