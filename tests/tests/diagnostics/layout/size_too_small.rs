use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 1)]
pub struct Route {
    pub dlid: u16,
}

fn main() {}
