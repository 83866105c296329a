use ib_layout::IbLayout;
use zerocopy::little_endian::U16;

#[derive(IbLayout)]
pub struct Descriptor {
    pub length: U16,
}

fn main() {}
