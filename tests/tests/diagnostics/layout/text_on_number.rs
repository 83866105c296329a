use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(text)]
    pub name: u64,
}

fn main() {}
