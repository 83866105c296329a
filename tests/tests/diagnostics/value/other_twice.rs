use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub enum State {
    Down,
    #[ib(other)]
    Other(u8),
    #[ib(other)]
    Vendor(u8),
}

fn main() {}
