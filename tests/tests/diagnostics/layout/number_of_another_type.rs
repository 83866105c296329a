use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(bits = u8::BITS)]
    pub dlid: u16,
}

fn main() {}
