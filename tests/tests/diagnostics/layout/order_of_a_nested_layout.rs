use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Body {
    length: u8,
}

#[derive(IbLayout)]
struct Header {
    #[ib(nested, little_endian)]
    body: Body,
}

fn main() {}
