use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 18)]
pub struct Route {
    pub dlid: u16,
    pub gid: [u8; -16],
}

fn main() {}
