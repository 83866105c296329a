use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 2)]
pub struct Header {
    pub version: u8,
    #[ib(at = 4)]
    pub class: u8,
}

#[derive(IbLayout)]
#[ib(size = 2)]
pub struct Route {
    #[ib(nested)]
    pub header: Header,
}

fn main() {}
