use arbitrary_int::{u2, u4, u6, u7, u12, u20};

#[derive(ib_layout::IbLayout)]
#[ib(size = 64)]
pub struct PathRecord {
    pub service_id: u64,
    pub dgid: [u8; 16],
    pub sgid: [u8; 16],
    pub dlid: u16,
    pub slid: u16,
    pub raw_traffic: bool,
    #[ib(reserved_before = 3)]
    pub flow_label: u20,
    pub hop_limit: u8,
    pub t_class: u8,
    pub reversible: bool,
    pub numb_path: u7,
    pub p_key: u16,
    pub qos_class: u12,
    pub sl: u4,
    pub mtu_selector: u2,
    pub mtu: u6,
    pub rate_selector: u2,
    pub rate: u6,
    pub packet_life_time_selector: u2,
    pub packet_life_time: u6,
    pub preference: u8,
    #[ib(reserved_after = 46)]
    pub reverse_path_p_key_member_bit: u2,
}
