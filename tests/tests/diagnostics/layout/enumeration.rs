use ib_layout::IbLayout;

#[derive(IbLayout)]
pub enum Route {
    Direct,
    ByLid,
}

fn main() {}
