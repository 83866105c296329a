use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(reserved_components = 2)]
    pub dlid: u16,
}

fn main() {}
