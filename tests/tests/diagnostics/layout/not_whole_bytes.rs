use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub dlid: u16,
    pub raw_traffic: bool,
}

fn main() {}
