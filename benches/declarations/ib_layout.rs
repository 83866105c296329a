#[derive(ib_layout::IbLayout)]
#[ib(size = 64)]
pub struct PathRecord {
    pub service_id: u64,
    pub dgid: [u8; 16],
    pub sgid: [u8; 16],
    pub dlid: u16,
    pub slid: u16,
    pub raw_traffic: bool,
    #[ib(reserved_before = 3, bits = 20)]
    pub flow_label: u32,
    pub hop_limit: u8,
    pub t_class: u8,
    pub reversible: bool,
    #[ib(bits = 7)]
    pub numb_path: u8,
    pub p_key: u16,
    #[ib(bits = 12)]
    pub qos_class: u16,
    #[ib(bits = 4)]
    pub sl: u8,
    #[ib(bits = 2)]
    pub mtu_selector: u8,
    #[ib(bits = 6)]
    pub mtu: u8,
    #[ib(bits = 2)]
    pub rate_selector: u8,
    #[ib(bits = 6)]
    pub rate: u8,
    #[ib(bits = 2)]
    pub packet_life_time_selector: u8,
    #[ib(bits = 6)]
    pub packet_life_time: u8,
    pub preference: u8,
    #[ib(bits = 2, reserved_after = 46)]
    pub reverse_path_p_key_member_bit: u8,
}
