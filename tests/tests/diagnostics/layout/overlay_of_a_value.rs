use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(overlay(name = lid, layout = Lid, at = 0))]
pub struct Route {
    pub qpn: u32,
}

#[derive(ib_layout::IbValue, Clone, Copy)]
pub struct Lid(u16);

fn main() {}
