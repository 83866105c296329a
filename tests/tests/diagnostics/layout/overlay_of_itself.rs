use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(overlay(name = again, layout = Self, at = 0))]
pub struct Route {
    pub dlid: u16,
}

fn main() {}
