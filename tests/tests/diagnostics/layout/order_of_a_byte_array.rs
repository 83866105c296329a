use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Header {
    #[ib(little_endian)]
    data: [u8; 4],
}

fn main() {}
