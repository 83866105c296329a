use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(bits = 4)]
#[repr(u8)]
pub enum State {
    Down = 1,
    Up = 16,
    #[ib(other)]
    Other(u8),
}

fn main() {}
