use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub enum State {
    Down = 1,
    Up = 2,
}

fn main() {}
