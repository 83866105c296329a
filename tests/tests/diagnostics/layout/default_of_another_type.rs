use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Header {
    #[ib(default = true)]
    version: u8,
}

fn main() {}
