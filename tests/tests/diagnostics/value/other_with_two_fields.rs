use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub enum State {
    Down,
    #[ib(other)]
    Other(u8, u8),
}

fn main() {}
