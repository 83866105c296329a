use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub lid: u16,
    pub set_lid: bool,
    #[ib(bits = 7)]
    pub rest: u8,
}

fn main() {}
