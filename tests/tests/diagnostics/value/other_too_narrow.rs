use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(bits = 12)]
pub enum State {
    Down,
    #[ib(other)]
    Other(u8),
}

fn main() {}
