use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub gid: Gid,
}

type Gid = [u8; 16];

fn main() {}
