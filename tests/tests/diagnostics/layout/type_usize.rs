use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(bits = 16)]
    pub length: usize,
}

fn main() {}
