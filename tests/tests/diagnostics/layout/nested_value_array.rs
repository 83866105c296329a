use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(nested)]
    pub lids: [Lid; 2],
}

#[derive(ib_layout::IbValue, Clone, Copy)]
pub struct Lid(u16);

fn main() {}
