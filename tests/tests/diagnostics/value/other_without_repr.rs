use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub enum State {
    Down = 1,
    #[ib(other)]
    Other(u8),
}

fn main() {}
