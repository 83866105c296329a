use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(read_only)]
struct Status {
    code: u8,
}

fn main() {
    StatusWire::default().set_code(1);
}
