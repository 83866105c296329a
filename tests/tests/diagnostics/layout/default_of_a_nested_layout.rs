use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Body {
    length: u8,
}

#[derive(IbLayout)]
struct Header {
    #[ib(nested, default = BodyWire([1]))]
    body: Body,
}

fn main() {}
