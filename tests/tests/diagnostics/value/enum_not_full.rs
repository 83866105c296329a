use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(bits = 2)]
pub enum Selector {
    GreaterThan,
    LessThan,
    Exactly,
}

fn main() {}
