use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub headers: [Header; 2],
}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {}
