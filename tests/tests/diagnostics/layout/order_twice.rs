use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Header {
    #[ib(little_endian, big_endian)]
    length: u16,
}

fn main() {}
