use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(bits = 4, gap(after = 4, bits = 8))]
    pub lanes: [u8; 4],
}

fn main() {}
