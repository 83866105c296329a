use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub qpn: u32,
    #[ib(at = 4)]
    pub psn: u32,
}

fn main() {}
