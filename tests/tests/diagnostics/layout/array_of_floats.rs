use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub weights: [f32; 2],
}

fn main() {}
