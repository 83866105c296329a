use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
pub enum Step {
    Back = -1,
    Stay = 0,
}

fn main() {}
