use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(values(NONE = 0), flags(READ = 1))]
pub struct Access(u8);

fn main() {}
