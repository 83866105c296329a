use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub dlid: Lid,
}

fn main() {}
