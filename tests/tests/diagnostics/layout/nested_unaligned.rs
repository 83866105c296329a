use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(reserved_before = 4, nested, reserved_after = 4)]
    pub header: Header,
}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {}
