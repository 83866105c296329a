use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 1)]
pub struct Route {
    #[ib(bits = 7)]
    pub mtu: Mtu,
}

#[derive(ib_layout::IbValue, Clone, Copy)]
#[ib(bits = 6)]
pub struct Mtu(u8);

fn main() {}
