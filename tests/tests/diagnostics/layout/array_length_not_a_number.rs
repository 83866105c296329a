use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub dlid: u16,
    pub gid: [u8; "16"],
}

fn main() {
    let _ = RouteWire::default().gid();
}
