use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(join(name = id, ty = u16, parts(low)))]
pub struct Route {
    pub low: u8,
}

fn main() {}
