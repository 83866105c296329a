use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(nested)]
    pub dlid: Lid,
}

#[derive(ib_layout::IbValue, Clone, Copy)]
pub struct Lid(u16);

fn main() {}
