use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub gid: [u8; GID_LEN],
}

fn main() {}
