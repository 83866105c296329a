use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub weight: f32,
}

fn main() {}
