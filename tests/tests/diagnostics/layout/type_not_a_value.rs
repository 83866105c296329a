use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub dlid: Lid,
}

#[derive(Clone, Copy)]
pub struct Lid(u16);

fn main() {}
