use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(endian = "little")]
struct Header {
    length: u16,
}

fn main() {}
