use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = SIZE)]
pub struct Route {
    pub dlid: u16,
}

fn main() {}
