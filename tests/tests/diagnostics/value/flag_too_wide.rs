use ib_layout::IbValue;

#[derive(IbValue, Clone, Copy)]
#[ib(bits = 4, flags(READ = 1 << 0, WRITE = 1 << 4))]
pub struct Access(u8);

fn main() {}
