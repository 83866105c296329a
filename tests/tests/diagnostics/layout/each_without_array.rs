use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(components = each)]
    pub dlid: u16,
}

fn main() {}
