// It fills one integer from the least significant bit, so a PathRecord is its three whole fields and
// then three of these, each with its fields in reverse.
use bilge::prelude::*;

#[bitsize(64, new = pub)]
#[derive(FromBits)]
pub struct Route {
    pub hop_limit: u8,
    pub flow_label: u20,
    reserved: u3,
    pub raw_traffic: bool,
    pub slid: u16,
    pub dlid: u16,
}

#[bitsize(64, new = pub)]
#[derive(FromBits)]
pub struct Service {
    pub rate: u6,
    pub rate_selector: u2,
    pub mtu: u6,
    pub mtu_selector: u2,
    pub sl: u4,
    pub qos_class: u12,
    pub p_key: u16,
    pub numb_path: u7,
    pub reversible: bool,
    pub t_class: u8,
}

#[bitsize(64, new = pub)]
#[derive(FromBits)]
pub struct Rest {
    reserved: u46,
    pub reverse_path_p_key_member_bit: u2,
    pub preference: u8,
    pub packet_life_time: u6,
    pub packet_life_time_selector: u2,
}
