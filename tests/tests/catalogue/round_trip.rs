//! Whatever was recorded unpacks and packs back to the same bytes, reserved bits aside.

use std::collections::BTreeSet;

use ib_layout::IbLayout;
use ib_layout::schema::Schema;
use ib_layout_tests::recordings;
use ib_mad_types::*;

type Check = fn(&[u8]);

macro_rules! checks {
    ($($module:ident: $($layout:ident),+;)+) => {
        &[$($(($module::$layout::SCHEMA, check::<$module::$layout>)),+),+]
    };
}

/// The layouts that the recordings hold.
const CHECKS: &[(&Schema, Check)] = checks! {
    common: ClassPortInfo, Notice, InformInfo;
    smp: SmpLidRouted, SmpDirectedRoute, NoticeSmp, NodeDescription, NodeInfo, SwitchInfo, GuidInfo,
        PortInfo, PKeyTable, SlToVlMappingTable, VlArbitrationTable, LinearForwardingTable,
        RandomForwardingTable, MulticastForwardingTable, SmInfo, VendorDiag, LedInfo;
    trap: Trap64, Trap128, Trap144;
    sa: SaMad, NodeRecord, PortInfoRecord, SlToVlMappingTableRecord, SwitchInfoRecord,
        LinearForwardingTableRecord, RandomForwardingTableRecord, MulticastForwardingTableRecord,
        SmInfoRecord, LinkRecord, GuidInfoRecord, ServiceRecord, PKeyTableRecord, PathRecord,
        VlArbitrationTableRecord, McMemberRecord, TraceRecord, MultiPathRecord, InformInfoRecord;
    pma: PerfMgtMad, PortSamplesControl, PortCounters, PortRcvErrorDetails, PortXmitDiscardDetails,
        PortOpRcvCounters, PortFlowCtlCounters, PortVlOpPackets, PortVlOpData,
        PortVlXmitFlowCtlUpdateErrors, PortVlXmitWaitCounters, PortCountersExtended,
        PortExtendedSpeedsCounters, SwPortVlCongestion, PortRcvConCtrl, PortSlRcvFecn,
        PortSlRcvBecn, PortXmitConCtrl, PortVlXmitTimeCong, PortXmitDataSl, PortRcvDataSl;
    cc: CongestionControlMad, CongestionInfo, CongestionKeyInfo, CongestionLogSwitch,
        SwitchCongestionSetting, SwitchPortCongestionSetting, CaCongestionSetting,
        CongestionControlTable, TimeStamp;
    vendor: MlnxVendorMad, VendorRange2Mad, MlnxExtendedPortInfo, MlnxCounterGroupInfo, OpenIbPing;
};

fn check<L: IbLayout>(bytes: &[u8]) {
    let wire = L::view(bytes).unwrap();
    let owned = L::unpack(wire);

    let mut expected = vec![0; L::SIZE];
    L::SCHEMA.walk(|leaf| {
        for bit in leaf.offset()..leaf.offset() + leaf.bits() {
            expected[bit / 8] |= bytes[bit / 8] & (0x80 >> (bit % 8));
        }
    });
    assert_eq!(owned.pack().unwrap().as_ref(), expected, "{wire:?}");

    // Only reserved bits are left in this copy, and packing into it restores the rest.
    let mut reserved: Vec<_> = bytes.iter().zip(expected).map(|(a, b)| a ^ b).collect();
    let restored = L::view_mut(&mut reserved).unwrap();
    owned.pack_into(restored).unwrap();
    assert_eq!(restored, wire);
}

/// Checks the bytes as that layout, and gives its name.
fn round_trip(schema: &Schema, bytes: &[u8]) -> &'static str {
    let found = CHECKS.iter().find(|(known, _)| *known == schema);
    let (schema, check) = found.unwrap_or_else(|| panic!("{} is not listed", schema.name()));
    check(bytes);
    schema.name()
}

#[test]
fn every_recorded_mad_and_attribute() {
    let mut seen = BTreeSet::new();
    for (mad, line) in recordings::fabric().iter().zip(1..) {
        let view = MadView::parse(mad).unwrap();
        let class = view.mgmt_class();
        seen.insert(round_trip(class.mad_schema(), mad));

        let entry = Registry::BUILTIN.attribute(&view);
        let entry = entry.unwrap_or_else(|| panic!("line {line} has an unknown attribute"));
        let attribute = &mad[entry.data_offset(class)..];
        seen.insert(round_trip(entry.schema().unwrap(), attribute));

        let notice = view.notice().ok();
        if let Some(trap) = notice.and_then(|notice| Registry::BUILTIN.trap_details(&notice)) {
            let details = &attribute[common::Notice::DATA_DETAILS.byte_offset()..];
            seen.insert(round_trip(trap.schema().unwrap(), details));
        }
    }
    assert_eq!(seen, CHECKS.iter().map(|check| check.0.name()).collect());
}

#[test]
fn every_record_of_the_recorded_tables() {
    let mut records = 0;
    for table in recordings::sa_tables() {
        let entry = Registry::BUILTIN.attribute(&MadView::parse(&table).unwrap());
        let (header, data) = sa::SaHeader::view_with_rest(&table).unwrap();
        let stride = 8 * usize::from(header.attribute_offset());
        for record in data.chunks(stride.max(1)) {
            round_trip(entry.unwrap().schema().unwrap(), record);
            records += 1;
        }
    }
    assert_eq!(records, 94);
}

/// Recordings leave many fields at zero.
#[test]
fn random_bytes_in_the_same_layouts() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut bytes = [0; common::Mad::SIZE];
    for (_, check) in CHECKS {
        for _ in 0..8 {
            rng.fill(&mut bytes);
            check(&bytes);
        }
    }
}
