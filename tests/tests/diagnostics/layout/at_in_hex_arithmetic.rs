use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub guid: u64,
    #[ib(at = 8 * (0x8 + 4))]
    pub psn: u32,
}

fn main() {}
