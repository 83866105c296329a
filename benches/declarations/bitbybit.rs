// It describes one integer, so a PathRecord is its three whole fields and then three of these.
use arbitrary_int::prelude::*;
use bitbybit::bitfield;

#[bitfield(u64, default = 0)]
pub struct Route {
    #[bits(48..=63, rw)]
    dlid: u16,
    #[bits(32..=47, rw)]
    slid: u16,
    #[bit(31, rw)]
    raw_traffic: bool,
    #[bits(8..=27, rw)]
    flow_label: u20,
    #[bits(0..=7, rw)]
    hop_limit: u8,
}

#[bitfield(u64, default = 0)]
pub struct Service {
    #[bits(56..=63, rw)]
    t_class: u8,
    #[bit(55, rw)]
    reversible: bool,
    #[bits(48..=54, rw)]
    numb_path: u7,
    #[bits(32..=47, rw)]
    p_key: u16,
    #[bits(20..=31, rw)]
    qos_class: u12,
    #[bits(16..=19, rw)]
    sl: u4,
    #[bits(14..=15, rw)]
    mtu_selector: u2,
    #[bits(8..=13, rw)]
    mtu: u6,
    #[bits(6..=7, rw)]
    rate_selector: u2,
    #[bits(0..=5, rw)]
    rate: u6,
}

#[bitfield(u64, default = 0)]
pub struct Rest {
    #[bits(62..=63, rw)]
    packet_life_time_selector: u2,
    #[bits(56..=61, rw)]
    packet_life_time: u6,
    #[bits(48..=55, rw)]
    preference: u8,
    #[bits(46..=47, rw)]
    reverse_path_p_key_member_bit: u2,
}
