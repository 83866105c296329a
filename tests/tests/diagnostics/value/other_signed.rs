use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub enum State {
    Down,
    #[ib(other)]
    Other(i8),
}

fn main() {}
