use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(crate = ::layouts)]
pub struct Route {
    pub dlid: u16,
}

fn main() {}
