use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(reserved_before = 3, at = 24)]
    pub port: u8,
}

fn main() {}
