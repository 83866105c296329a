use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(reserved_before = 4, reserved_after = 4)]
    pub gid: [u8; 16],
}

fn main() {}
