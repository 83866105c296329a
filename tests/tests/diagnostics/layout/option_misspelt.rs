use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 2)]
pub struct Route {
    #[ib(nestd)]
    pub header: Header,
}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {
    let _ = RouteWire::default().header().version();
}
