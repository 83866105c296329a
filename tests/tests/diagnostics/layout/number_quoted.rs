use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(bits = "8")]
    pub dlid: u16,
}

fn main() {}
