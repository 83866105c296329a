use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 0x4000_0000_0000_0000)]
pub struct Route {
    pub dlid: u16,
}

fn main() {}
