use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(gap(after = 1, bits = 8))]
    pub dlid: u16,
}

fn main() {}
