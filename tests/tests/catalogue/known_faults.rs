//! Each input here exposed a fault in some other implementation.

use ib_layout::IbLayout;
use ib_mad_types::common::InformInfo;
use ib_mad_types::pma::{PortCounters, PortSamplesControlWire, PortXmitDataSl};
use ib_mad_types::sa::{
    InformInfoRecord, LinearForwardingTableRecord, MultiPathRecord, PathRecord, ServiceRecord,
};
use ib_mad_types::smp::{SmpDirectedRoute, SmpLidRouted};
use ib_mad_types::{Lid, ManagementKey};

/// A layout that has these bytes at `offset`, and zeroes elsewhere.
fn wire<L: IbLayout>(offset: usize, text: &str) -> L::Wire {
    let mut bytes = vec![0; offset];
    bytes.extend(hex::decode(text.replace(' ', "")).unwrap());
    bytes.resize(L::SIZE, 0);
    *L::view(&bytes).unwrap()
}

#[test]
fn the_m_key_is_not_four_bits_late() {
    let key = ManagementKey(0xc0ff_ee01);
    assert_eq!(wire::<SmpLidRouted>(24, "00000000c0ffee01").m_key(), key);
    assert_eq!(
        wire::<SmpDirectedRoute>(24, "00000000c0ffee01").m_key(),
        key
    );
}

#[test]
fn counters_are_swapped_by_their_own_width() {
    let counters = wire::<PortCounters>(0, "0002ffff 45a4 82 12 9bd6");
    assert_eq!(counters.symbol_error_counter(), 17828);
    assert_eq!(counters.link_error_recovery_counter(), 130);
    assert_eq!(counters.link_downed_counter(), 18);
    assert_eq!(counters.port_rcv_errors(), 39894);
}

#[test]
fn a_block_number_leaves_in_network_order() {
    let mut record = LinearForwardingTableRecord::zeroed();
    record.lid = Lid(3);
    record.block_num = 1;
    assert_eq!(
        record.pack(),
        Ok(wire::<LinearForwardingTableRecord>(0, "0003 0001"))
    );
}

#[test]
fn path_and_multi_path_records_number_their_components_differently() {
    let path = PathRecord::MTU.component_mask() | PathRecord::RATE.component_mask();
    let multi = MultiPathRecord::MTU.component_mask() | MultiPathRecord::RATE.component_mask();
    assert_eq!((path, multi), (0xa0000, 0x2800));
}

#[test]
fn components_are_not_one_to_a_declared_field() {
    let gid = InformInfoRecord::INFORM_INFO.then(InformInfo::GID);
    assert_eq!(gid.component_mask(), 1 << 3);
    assert_eq!(ServiceRecord::SERVICE_DATA8.at(0).component_mask(), 1 << 7);
    assert_eq!(
        ServiceRecord::SERVICE_DATA16.at(0).component_mask(),
        1 << 23
    );
    assert_eq!(
        ServiceRecord::SERVICE_DATA64.at(1).component_mask(),
        1 << 36
    );
}

#[test]
fn counters_by_service_level_start_after_the_selects() {
    let counters = wire::<PortXmitDataSl>(0, "0001ffff 0000002a");
    assert_eq!(counters.port_xmit_data_sl().get(0), Some(42));
    assert_eq!(counters.port_xmit_data_sl().get(1), Some(0));
}

#[test]
fn a_one_bit_field_is_packed() {
    let mut query = PathRecord::zeroed();
    query.reversible = true;
    query.numb_path = 1;
    assert_eq!(query.pack(), Ok(wire::<PathRecord>(49, "81")));
}

#[test]
fn sample_masks_step_over_their_reserved_bit() {
    let control = PortSamplesControlWire::default().with_counter_masks([7; 15]);
    assert_eq!(control.0[3..11], [0, 0x3f, 0xff, 0xff, 0xff, 0x7f, 0xff, 0]);
}
