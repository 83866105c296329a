use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub dlid: Option<u16>,
}

fn main() {}
