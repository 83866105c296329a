use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(size = 4)]
pub struct Route {
    #[ib(reserved_after = 3)]
    pub port: u8,
}

fn main() {}
