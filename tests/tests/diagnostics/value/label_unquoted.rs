use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub enum State {
    #[ib(label = down)]
    Down,
    Up,
}

fn main() {}
