use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(join(name = id, ty = u16, parts(hi, low)))]
pub struct Route {
    pub high: u8,
    pub low: u8,
}

fn main() {
    let _ = RouteWire::default().id();
}
