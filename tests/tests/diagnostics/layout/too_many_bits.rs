use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(reserved_after = usize::MAX)]
    pub dlid: u16,
}

fn main() {}
