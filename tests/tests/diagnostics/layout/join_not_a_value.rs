use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(join(name = id, ty = f32, parts(high, low)))]
pub struct Route {
    pub high: u16,
    pub low: u16,
}

fn main() {}
