// It can own an array of bytes too. Here a PathRecord is its three whole fields and then three
// integers, as with the other libraries for registers.
use bitfields::bitfield;

#[bitfield(u64, order = msb)]
pub struct Route {
    pub dlid: u16,
    pub slid: u16,
    pub raw_traffic: bool,
    #[bits(3)]
    _reserved: u8,
    #[bits(20)]
    pub flow_label: u32,
    pub hop_limit: u8,
}

#[bitfield(u64, order = msb)]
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

#[bitfield(u64, order = msb)]
pub struct Rest {
    #[bits(2)]
    pub packet_life_time_selector: u8,
    #[bits(6)]
    pub packet_life_time: u8,
    pub preference: u8,
    #[bits(2)]
    pub reverse_path_p_key_member_bit: u8,
    #[bits(46)]
    _reserved: u64,
}
