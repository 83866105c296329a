use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 1)]
pub struct Route {
    #[ib(bits = 9)]
    pub hop_limit: u8,
}

fn main() {}
