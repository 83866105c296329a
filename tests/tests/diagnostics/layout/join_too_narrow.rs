use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(join(name = id, ty = u16, parts(high, low)))]
pub struct Route {
    pub high: u8,
    pub low: u16,
}

fn main() {}
