use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(bits = 0)]
pub enum State {
    Down,
}

fn main() {}
