use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(nested)]
    pub dlid: u16,
}

fn main() {}
