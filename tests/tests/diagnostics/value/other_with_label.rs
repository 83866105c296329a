use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub enum State {
    Down,
    #[ib(other, label = "Unknown")]
    Other(u8),
}

fn main() {}
