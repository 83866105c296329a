use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub guid: u64,
    #[ib(at = 0x48)]
    pub psn: u32,
}

fn main() {}
