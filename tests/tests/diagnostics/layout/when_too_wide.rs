use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Body {
    length: u8,
}

#[derive(IbLayout)]
#[ib(overlay(name = body, layout = Body, at = 8, when(opcode = 16)))]
struct Header {
    #[ib(bits = 4, reserved_after = 4)]
    opcode: u8,
    data: [u8; 1],
}

fn main() {}
