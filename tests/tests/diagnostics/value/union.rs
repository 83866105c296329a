use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub union Word {
    number: u16,
    bytes: [u8; 2],
}

fn main() {}
