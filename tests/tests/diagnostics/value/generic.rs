use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub struct Lid<T>(T);

fn main() {}
