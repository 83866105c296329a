use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 4)]
pub struct Route {
    pub dlid: u32,
    #[ib(at = 16)]
    pub slid: u16,
}

fn main() {}
