use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(at = 0 nested)]
    pub header: Header,
}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {}
