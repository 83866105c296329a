//! A PathRecord read and written by hand.

use crate::require;

include!("../../declarations/ib_layout.rs");

#[inline(always)]
pub fn flow_label(bytes: &[u8; 64]) -> u32 {
    load!(u32, bytes, 43) & 0xf_ffff
}

/// Damages the neighbours if `value` is too wide.
#[inline(always)]
pub fn set_flow_label(bytes: &mut [u8; 64], value: u32) {
    let kept = u32::from_ne_bytes(bytes[43..47].try_into().unwrap()) & 0xfff0_0000_u32.to_be();
    *bytes[43..].first_chunk_mut().unwrap() = (kept | value.to_be()).to_ne_bytes();
}

#[inline(always)]
pub fn checked_set_flow_label(bytes: &mut [u8; 64], value: u32) {
    require(value < 1 << 20, value);
    set_flow_label(bytes, value);
}

#[inline(always)]
pub fn unpack(bytes: &[u8; 64]) -> PathRecord {
    PathRecord {
        service_id: load!(u64, bytes, 0),
        dgid: bytes[8..24].try_into().unwrap(),
        sgid: bytes[24..40].try_into().unwrap(),
        dlid: load!(u16, bytes, 40),
        slid: load!(u16, bytes, 42),
        raw_traffic: bytes[44] >> 7 != 0,
        flow_label: flow_label(bytes),
        hop_limit: bytes[47],
        t_class: bytes[48],
        reversible: bytes[49] >> 7 != 0,
        numb_path: bytes[49] & 0x7f,
        p_key: load!(u16, bytes, 50),
        qos_class: load!(u16, bytes, 52) >> 4,
        sl: bytes[53] & 0xf,
        mtu_selector: bytes[54] >> 6,
        mtu: bytes[54] & 0x3f,
        rate_selector: bytes[55] >> 6,
        rate: bytes[55] & 0x3f,
        packet_life_time_selector: bytes[56] >> 6,
        packet_life_time: bytes[56] & 0x3f,
        preference: bytes[57],
        reverse_path_p_key_member_bit: bytes[58] >> 6,
    }
}

#[inline(always)]
pub fn checked_pack(path: &PathRecord) -> [u8; 64] {
    macro_rules! require_bits {
        ($($field:ident: $bits:literal),*) => {
            $(require(path.$field < 1 << $bits, path.$field);)*
        };
    }
    require_bits! {
        flow_label: 20, numb_path: 7, qos_class: 12, sl: 4, mtu_selector: 2, mtu: 6,
        rate_selector: 2, rate: 6, packet_life_time_selector: 2, packet_life_time: 6,
        reverse_path_p_key_member_bit: 2
    }
    pack(path)
}

/// Damages the neighbours of a field that is too wide.
#[inline(always)]
pub fn pack(path: &PathRecord) -> [u8; 64] {
    let mut bytes = [0; 64];
    store!(u64, bytes, 0, path.service_id);
    *bytes[8..].first_chunk_mut().unwrap() = path.dgid;
    *bytes[24..].first_chunk_mut().unwrap() = path.sgid;
    store!(u16, bytes, 40, path.dlid);
    store!(u16, bytes, 42, path.slid);
    let flow = u32::from(path.raw_traffic) << 31 | path.flow_label << 8;
    store!(u32, bytes, 44, flow | u32::from(path.hop_limit));
    bytes[48] = path.t_class;
    bytes[49] = u8::from(path.reversible) << 7 | path.numb_path;
    store!(u16, bytes, 50, path.p_key);
    store!(u16, bytes, 52, path.qos_class << 4 | u16::from(path.sl));
    bytes[54] = path.mtu_selector << 6 | path.mtu;
    bytes[55] = path.rate_selector << 6 | path.rate;
    bytes[56] = path.packet_life_time_selector << 6 | path.packet_life_time;
    bytes[57] = path.preference;
    bytes[58] = path.reverse_path_p_key_member_bit << 6;
    bytes
}
