use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(hex, text)]
    pub name: [u8; 8],
}

fn main() {}
