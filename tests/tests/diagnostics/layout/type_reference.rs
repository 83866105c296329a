use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub payload: &'static [u8],
}

fn main() {}
