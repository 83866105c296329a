use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(bits = 0x28)]
    pub qpn: u32,
}

fn main() {}
