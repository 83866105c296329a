use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub dlid: u16,
    #[ib(nested)]
    pub next: Route,
}

fn main() {}
