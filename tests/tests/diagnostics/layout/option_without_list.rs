use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib]
    pub dlid: u16,
}

fn main() {}
