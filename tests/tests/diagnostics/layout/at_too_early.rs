use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub dlid: u16,
    pub slid: u16,
    #[ib(reserved_before = 4, at = 40, bits = 20)]
    pub flow_label: u32,
    #[ib(at = 60)]
    pub hop_limit: u8,
}

fn main() {}
