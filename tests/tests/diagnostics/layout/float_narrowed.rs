use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Header {
    #[ib(bits = 16)]
    gain: f32,
}

fn main() {}
