use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route<const N: usize> {
    pub lids: [u16; N],
}

fn main() {}
