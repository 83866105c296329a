use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(endian = "big")]
    pub dlid: u16,
}

fn main() {}
