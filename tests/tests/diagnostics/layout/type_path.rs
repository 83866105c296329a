use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub name: std::string::String,
}

fn main() {}
