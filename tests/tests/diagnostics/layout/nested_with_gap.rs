use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(nested, gap(after = 1, bits = 8))]
    pub headers: [Header; 2],
}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {}
