use ib_layout::IbLayout;

#[derive(IbLayout)]
pub union Route {
    pub dlid: u16,
    pub bytes: [u8; 2],
}

fn main() {}
