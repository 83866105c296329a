use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Header {
    #[ib(bits = 4, default = 0x10, reserved_after = 4)]
    version: u8,
}

fn main() {}
