use ib_layout::{HostOverlay, IbLayout};

#[derive(IbLayout)]
pub struct Route {
    pub qpn: u32,
}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {
    let _ = HostOverlay::<Route>::from_wire(RouteWire::default()).get(Header::VERSION);
}
