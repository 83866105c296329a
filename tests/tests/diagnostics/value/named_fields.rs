use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub struct Lid {
    pub number: u16,
}

#[derive(ib_layout::IbLayout)]
pub struct Route {
    pub dlid: Lid,
}

fn main() {}
