//! A PathRecord whose types are as wide as its fields, so that packing it needs no range check.

use arbitrary_int::{u2, u4, u6, u7, u12, u20};
use ib_layout::IbLayout;

use crate::path_record;

#[derive(IbLayout)]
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

#[inline(always)]
fn plain(path: &PathRecord) -> path_record::PathRecord {
    path_record::PathRecord {
        service_id: path.service_id,
        dgid: path.dgid,
        sgid: path.sgid,
        dlid: path.dlid,
        slid: path.slid,
        raw_traffic: path.raw_traffic,
        flow_label: path.flow_label.value(),
        hop_limit: path.hop_limit,
        t_class: path.t_class,
        reversible: path.reversible,
        numb_path: path.numb_path.value(),
        p_key: path.p_key,
        qos_class: path.qos_class.value(),
        sl: path.sl.value(),
        mtu_selector: path.mtu_selector.value(),
        mtu: path.mtu.value(),
        rate_selector: path.rate_selector.value(),
        rate: path.rate.value(),
        packet_life_time_selector: path.packet_life_time_selector.value(),
        packet_life_time: path.packet_life_time.value(),
        preference: path.preference,
        reverse_path_p_key_member_bit: path.reverse_path_p_key_member_bit.value(),
    }
}

twins! {
    // Debug assertions test the promise that each of eleven values is in range.
    pack_exact_widths(wire: PathRecordWire, path: &PathRecord) { *wire = path.pack().unwrap() } == {
        wire.0 = path_record::pack(&plain(path))
    } + 33, on x86_64_with_assertions
}
