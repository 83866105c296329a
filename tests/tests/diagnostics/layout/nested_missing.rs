use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 4)]
pub struct Route {
    pub header: Header,
    #[ib(at = 16)]
    pub dlid: u16,
}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {
    let _ = RouteWire::default().dlid();
}
