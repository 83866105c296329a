// It numbers bits from the least significant of a little-endian number, so a PathRecord is its three
// whole fields and then three of these, each with its fields in reverse.
use modular_bitfield::prelude::*;

#[bitfield]
#[repr(u64)]
pub struct Route {
    pub hop_limit: u8,
    pub flow_label: B20,
    #[skip]
    __: B3,
    pub raw_traffic: bool,
    pub slid: u16,
    pub dlid: u16,
}

#[bitfield]
#[repr(u64)]
pub struct Service {
    pub rate: B6,
    pub rate_selector: B2,
    pub mtu: B6,
    pub mtu_selector: B2,
    pub sl: B4,
    pub qos_class: B12,
    pub p_key: u16,
    pub numb_path: B7,
    pub reversible: bool,
    pub t_class: u8,
}

#[bitfield]
#[repr(u64)]
pub struct Rest {
    #[skip]
    __: B46,
    pub reverse_path_p_key_member_bit: B2,
    pub preference: u8,
    pub packet_life_time: B6,
    pub packet_life_time_selector: B2,
}
