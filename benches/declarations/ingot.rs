use ingot::types::primitives::*;

#[derive(ingot::Ingot)]
pub struct PathRecord {
    pub service_id: u64be,
    pub dgid: [u8; 16],
    pub sgid: [u8; 16],
    pub dlid: u16be,
    pub slid: u16be,
    pub raw_traffic: u1,
    pub reserved1: u3,
    pub flow_label: u20be,
    pub hop_limit: u8,
    pub t_class: u8,
    pub reversible: u1,
    pub numb_path: u7,
    pub p_key: u16be,
    pub qos_class: u12be,
    pub sl: u4,
    pub mtu_selector: u2,
    pub mtu: u6,
    pub rate_selector: u2,
    pub rate: u6,
    pub packet_life_time_selector: u2,
    pub packet_life_time: u6,
    pub preference: u8,
    pub reverse_path_p_key_member_bit: u2,
    pub reserved2: u46be,
}
