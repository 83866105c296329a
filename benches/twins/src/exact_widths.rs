//! A PathRecord whose types are as wide as its fields, so that packing it needs no range check.

use ib_layout::IbLayout;

use crate::path_record;

include!("../../declarations/ib_layout_arbitrary_int.rs");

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
