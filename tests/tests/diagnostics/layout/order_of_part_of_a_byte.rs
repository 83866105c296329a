use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(little_endian)]
struct Header {
    #[ib(big_endian, bits = 12, reserved_after = 4)]
    length: u16,
}

fn main() {}
