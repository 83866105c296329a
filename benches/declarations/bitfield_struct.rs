// It describes one integer, so a PathRecord is its three whole fields and then three of these.
use bitfield_struct::bitfield;

#[bitfield(u64, order = Msb)]
pub struct Route {
    pub dlid: u16,
    pub slid: u16,
    pub raw_traffic: bool,
    #[bits(3)]
    __: u8,
    #[bits(20)]
    pub flow_label: u32,
    pub hop_limit: u8,
}

#[bitfield(u64, order = Msb)]
pub struct Service {
    pub t_class: u8,
    pub reversible: bool,
    #[bits(7)]
    pub numb_path: u8,
    pub p_key: u16,
    #[bits(12)]
    pub qos_class: u16,
    #[bits(4)]
    pub sl: u8,
    #[bits(2)]
    pub mtu_selector: u8,
    #[bits(6)]
    pub mtu: u8,
    #[bits(2)]
    pub rate_selector: u8,
    #[bits(6)]
    pub rate: u8,
}

#[bitfield(u64, order = Msb)]
pub struct Rest {
    #[bits(2)]
    pub packet_life_time_selector: u8,
    #[bits(6)]
    pub packet_life_time: u8,
    pub preference: u8,
    #[bits(2)]
    pub reverse_path_p_key_member_bit: u8,
    #[bits(46)]
    __: u64,
}
