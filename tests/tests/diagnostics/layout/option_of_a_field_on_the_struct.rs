use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(bits = 16)]
pub struct Route {
    pub dlid: u16,
}

fn main() {}
