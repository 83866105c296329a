use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(bits = 0)]
    pub hop_limit: u8,
}

fn main() {}
