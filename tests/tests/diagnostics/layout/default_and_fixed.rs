use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Header {
    #[ib(default = 4, fixed = 4)]
    version: u8,
}

fn main() {}
