use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(values(ACTIVE = 4))]
pub enum State {
    Down,
    Up,
}

fn main() {}
