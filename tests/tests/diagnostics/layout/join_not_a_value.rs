use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(join(name = id, ty = usize, parts(high, low)))]
pub struct Route {
    pub high: u16,
    pub low: u16,
}

fn main() {}
