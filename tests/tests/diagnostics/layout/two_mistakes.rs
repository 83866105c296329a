use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(bits = 17)]
    pub dlid: u16,
    #[ib(text)]
    pub slid: u16,
}

fn main() {}
