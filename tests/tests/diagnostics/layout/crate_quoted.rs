use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(crate = "ib_layout")]
pub struct Route {
    pub dlid: u16,
}

fn main() {}
