use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(join(name = id, ty = u32, parts(high, low)))]
pub struct Route {
    pub high: u8,
    pub low: [u8; 3],
}

fn main() {}
