use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub lid: u16,
    pub lid: u16,
}

fn main() {}
