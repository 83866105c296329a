use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Body {
    length: u8,
}

#[derive(IbLayout)]
#[ib(overlay(name = body, layout = Body, at = 8, when(data = 1)))]
struct Header {
    opcode: u8,
    data: [u8; 1],
}

fn main() {}
