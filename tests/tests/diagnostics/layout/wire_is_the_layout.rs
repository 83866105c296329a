use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(wire = Route)]
pub struct Route {
    pub dlid: u16,
}

fn main() {}
