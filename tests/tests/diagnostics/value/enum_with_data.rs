use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub enum State {
    Down,
    Other(u8),
}

fn main() {}
