use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 3)]
pub struct Route {
    #[ib(bits = 4, gap(after = 2))]
    pub lanes: [u8; 4],
}

fn main() {}
