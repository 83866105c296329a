use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 4)]
pub struct Route {
    pub dlid: u16,
    pub hop_limit: u8,
}

fn main() {}
