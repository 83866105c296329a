use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Header {
    #[ib(bits = 4)]
    kind: u8,
    #[ib(little_endian, reserved_after = 4)]
    length: u16,
}

fn main() {}
