use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(hex = true)]
    pub dlid: u16,
}

fn main() {}
