use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(wire = "RawRoute")]
pub struct Route {
    pub dlid: u16,
}

fn main() {
    let _ = RawRoute::default();
}
