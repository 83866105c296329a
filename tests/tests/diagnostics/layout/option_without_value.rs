use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(bits)]
    pub dlid: u16,
}

fn main() {}
