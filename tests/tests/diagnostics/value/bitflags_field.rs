use ib_layout::IbLayout;

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct Access: u8 {
        const READ = 1 << 0;
    }
}

#[derive(IbLayout)]
pub struct Region {
    pub access: Access,
}

fn main() {}
