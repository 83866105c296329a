use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub dlid: u16,
    pub payload: [u8],
}

fn main() {}
