use std::collections::BTreeSet;

use ib_layout::IbLayout;
use ib_layout_tests::recordings::{fabric, fabric_line};
use ib_mad_types::class::{
    BaseboardMgt, Class, ComMgt, CongestionMgt, DevMgt, IbPing, Includes, MlnxVendor, PerfMgt,
    Snmp, Subn, SubnAdm,
};
use ib_mad_types::common::{ClassPortInfo, InformInfo, Method, Notice, TransactionId};
use ib_mad_types::modifier::{
    EnhVlArbiterModifierWire, HierarchyInfoModifierWire, MulticastForwardingModifierWire,
    PKeyTableModifierWire, PortInfoModifierWire, ServiceEntriesModifierWire, SlToVlModifierWire,
    SmControl, VlArbitrationBlock, VlArbitrationModifierWire,
};
use ib_mad_types::sa::{
    JoinState, McMemberRecord, MultiPathRecord, NodeRecord, PathRecord, Query, Record,
};
use ib_mad_types::trap::Trap128Wire;
use ib_mad_types::{
    Attribute, Gid, Lid, MadError, MadView, ManagementKey, PKey, Request, bm, cc, cm, dm, pma, sa,
    smp, snmp, vendor,
};

use crate::recorded::{used, view};

#[track_caller]
fn assert_recorded<C, A: IbLayout>(line: usize, request: Request<C, A>) {
    let recorded = fabric_line(line);
    let request = request.with_transaction_id(view(&recorded).transaction_id());
    assert_eq!(used(request.as_bytes(), A::SIZE), used(&recorded, A::SIZE));
}

#[test]
fn smps_equal_the_recorded_ones() {
    let p_keys = PKeyTableModifierWire::default().with_port(1);
    assert_recorded(
        1,
        Subn::get::<smp::PKeyTable>()
            .with_modifier(p_keys)
            .directed(&"0,1,40".parse().unwrap()),
    );
    let path = "0,1,39,2".parse().unwrap();
    assert_recorded(
        3,
        Subn::get::<smp::NodeDescription>()
            .directed(&path)
            .with_key(ManagementKey(0xc0ff_ee01)),
    );
    let ports = SlToVlModifierWire::default()
        .with_input_port(1)
        .with_output_port(1);
    assert_recorded(
        119,
        Subn::get::<smp::SlToVlMappingTable>().with_modifier(ports),
    );
    let low = VlArbitrationModifierWire::default()
        .with_block(VlArbitrationBlock::LOW_FIRST)
        .with_port(1);
    assert_recorded(
        125,
        Subn::get::<smp::VlArbitrationTable>().with_modifier(low),
    );
    let third_group = MulticastForwardingModifierWire::default().with_position(2);
    assert_recorded(
        202,
        Subn::get::<smp::MulticastForwardingTable>().with_modifier(third_group),
    );
}

#[test]
fn a_trap_equals_the_recorded_one() {
    let notice = smp::NoticeSmpWire::from_details(&Trap128Wire::default().with_lid_addr(Lid(5)))
        .with_issuer_lid(Lid(5));
    assert_recorded(386, Subn::trap(&notice));
}

#[test]
fn sa_requests_equal_the_recorded_ones() {
    let mut path = Query::new()
        .with(PathRecord::DLID, Lid(9))
        .with(PathRecord::SLID, Lid(7))
        .with(PathRecord::NUMB_PATH, 1)
        .get();
    path.attribute_mut().set_reversible(true);
    assert_recorded(230, path);
    assert_recorded(
        246,
        Query::new()
            .with(NodeRecord::LID, Lid(3))
            .get_table()
            .with_key(ManagementKey(1)),
    );
    assert_recorded(418, Query::<MultiPathRecord>::new().get_multi());

    let mut join = Query::new()
        .with(
            McMemberRecord::MGID,
            "ff12:401b:ffff::ffff:ffff".parse().unwrap(),
        )
        .with(
            McMemberRecord::PORT_GID,
            "fe80::11:7500:77:3301".parse().unwrap(),
        )
        .with(McMemberRecord::P_KEY, PKey::DEFAULT)
        .with(McMemberRecord::JOIN_STATE, JoinState::FULL_MEMBER)
        .set();
    join.attribute_mut()
        .set_scope(ib_mad_types::MulticastScope(2));
    assert_recorded(194, join);
}

#[test]
fn counter_and_vendor_requests_equal_the_recorded_ones() {
    let port = pma::PortCountersWire::default().with_port_select(1);
    assert_recorded(55, PerfMgt::request(Method::GET, &port));
    assert_recorded(
        101,
        PerfMgt::set(&port.with_counter_select(pma::CounterSelect(0x0fff))),
    );
    assert_recorded(
        473,
        MlnxVendor::get::<vendor::MlnxCounterGroupInfo>().with_modifier(2),
    );
    assert_recorded(474, IbPing::get::<vendor::OpenIbPing>());
}

/// A request made from the method, transaction, modifier and attribute of `mad`, if it has an `A`.
fn copy<C: Class, A: Attribute<Class: Includes<C>>>(mad: MadView<'_>) -> Option<Request<C, A>> {
    let request = C::request(
        mad.method(),
        mad.attribute::<A>()
            .ok()
            .filter(|_| mad.class_id() == C::ID)?,
    );
    Some(
        request
            .with_modifier(mad.modifier::<A>().unwrap())
            .with_transaction_id(mad.transaction_id()),
    )
}

fn key_at(mad: MadView<'_>, offset: usize) -> ManagementKey {
    ManagementKey(u64::from_be_bytes(
        mad.as_bytes()[offset..offset + 8].try_into().unwrap(),
    ))
}

fn plain<C: Class, A: Attribute<Class: Includes<C>>>(mad: MadView<'_>) -> Option<[u8; 256]> {
    Some(*copy::<C, A>(mad)?.as_bytes())
}

fn subnet<A: Attribute<Class: Includes<Subn>>>(mad: MadView<'_>) -> Option<[u8; 256]> {
    let request = copy::<Subn, A>(mad)?.with_key(key_at(mad, 24));
    Some(
        *mad.directed_path()
            .map_or(request, |path| request.directed(&path))
            .as_bytes(),
    )
}

fn congestion<A: Attribute<Class: Includes<CongestionMgt>>>(mad: MadView<'_>) -> Option<[u8; 256]> {
    Some(
        *copy::<CongestionMgt, A>(mad)?
            .with_key(key_at(mad, 24))
            .as_bytes(),
    )
}

fn administration<R: Record>(mad: MadView<'_>) -> Option<[u8; 256]> {
    let request = mad
        .query::<R>()
        .ok()?
        .request(mad.method())
        .with_key(key_at(mad, 36));
    Some(*request.with_transaction_id(mad.transaction_id()).as_bytes())
}

type Build = fn(MadView<'_>) -> Option<[u8; 256]>;

macro_rules! builders {
    ($($build:ident $(<$class:ty>)?: $attributes:tt)*) => {
        [$(builders!(@each $build [$($class,)?] $attributes)),*].concat()
    };
    (@each $build:ident $class:tt [$($attribute:ty),*]) => {
        vec![$(builders!(@one $build $class $attribute)),*]
    };
    (@one $build:ident [$($class:tt)*] $attribute:ty) => {
        (<$attribute>::SIZE, $build::<$($class)* $attribute> as Build)
    };
}

#[test]
fn every_recorded_request_can_be_built() {
    use {cc::*, pma::*, sa::*, smp::*, vendor::*};
    let builders = builders! {
        subnet: [
            NoticeSmp, NodeDescription, NodeInfo, SwitchInfo, GuidInfo, PortInfo, PKeyTable, SlToVlMappingTable,
            VlArbitrationTable, LinearForwardingTable, RandomForwardingTable, MulticastForwardingTable, SmInfo,
            VendorDiag, LedInfo, MlnxExtendedPortInfo
        ]
        administration: [
            ClassPortInfo, Notice, InformInfo, NodeRecord, PortInfoRecord, SlToVlMappingTableRecord, SwitchInfoRecord,
            LinearForwardingTableRecord, RandomForwardingTableRecord, MulticastForwardingTableRecord, SmInfoRecord,
            LinkRecord, GuidInfoRecord, ServiceRecord, PKeyTableRecord, PathRecord, VlArbitrationTableRecord,
            McMemberRecord, TraceRecord, MultiPathRecord, InformInfoRecord
        ]
        plain<PerfMgt>: [
            ClassPortInfo, PortSamplesControl, PortCounters, PortRcvErrorDetails, PortXmitDiscardDetails,
            PortOpRcvCounters, PortFlowCtlCounters, PortVlOpPackets, PortVlOpData, PortVlXmitFlowCtlUpdateErrors,
            PortVlXmitWaitCounters, PortCountersExtended, PortExtendedSpeedsCounters, SwPortVlCongestion,
            PortRcvConCtrl, PortSlRcvFecn, PortSlRcvBecn, PortXmitConCtrl, PortVlXmitTimeCong, PortXmitDataSl,
            PortRcvDataSl
        ]
        congestion: [
            ClassPortInfo, CongestionInfo, CongestionKeyInfo, CongestionLogSwitch, SwitchCongestionSetting,
            SwitchPortCongestionSetting, CaCongestionSetting, CongestionControlTable, TimeStamp
        ]
        plain<MlnxVendor>: [ClassPortInfo, MlnxCounterGroupInfo]
        plain<IbPing>: [OpenIbPing]
    };

    let mut kinds = BTreeSet::new();
    for (index, recorded) in fabric()
        .iter()
        .enumerate()
        .filter(|(_, mad)| mad[3] & 0x80 == 0)
    {
        let built = builders
            .iter()
            .find_map(|&(size, build)| Some((size, build(view(recorded))?)));
        let (size, built) = built.unwrap_or_else(|| panic!("nothing builds line {}", index + 1));
        assert_eq!(
            used(&built, size),
            used(recorded, size),
            "line {}",
            index + 1
        );
        kinds.insert((recorded[1], recorded[3], [recorded[16], recorded[17]]));
    }
    assert_eq!(kinds.len(), 109);
}

#[test]
fn each_class_has_its_version_and_data_offset() {
    fn start(request: impl AsRef<[u8]>) -> (u8, u8, usize) {
        let bytes = request.as_ref();
        (
            bytes[1],
            bytes[2],
            bytes.iter().position(|&byte| byte == 0xa5).unwrap(),
        )
    }
    assert_eq!(
        start(ComMgt::send(&cm::ReqWire([0xa5; 232]))),
        (0x07, 2, 24)
    );
    assert_eq!(
        start(SubnAdm::set(&sa::LinkRecordWire([0xa5; 8]))),
        (0x03, 2, 56)
    );
    assert_eq!(
        start(BaseboardMgt::set(&bm::BKeyInfoWire([0xa5; 14]))),
        (0x05, 1, 64)
    );
    assert_eq!(
        start(DevMgt::set(&dm::DiagCodeWire([0xa5; 4]))),
        (0x06, 1, 64)
    );
    assert_eq!(
        start(Snmp::send(&snmp::PduInfoWire([0xa5; 192]))),
        (0x08, 1, 64)
    );
    assert_eq!(
        start(CongestionMgt::set(&cc::TimeStampWire([0xa5; 4]))),
        (0x21, 2, 64)
    );
    assert_eq!(
        start(CongestionMgt::set(&cc::CongestionLogCaWire([0xa5; 220]))),
        (0x21, 2, 32)
    );
    assert_eq!(
        start(IbPing::set(&vendor::OpenIbPingWire([0xa5; 216]))),
        (0x32, 1, 40)
    );

    assert_eq!(
        start(MlnxVendor::set(&vendor::MlnxGeneralInfoWire([0xa5; 108]))),
        (0x0a, 1, 24)
    );
}

#[test]
fn modifiers_have_the_bits_that_opensm_uses() {
    fn bits<C, A>(request: Request<C, A>) -> u32 {
        u32::from_be_bytes(request.as_bytes()[20..24].try_into().unwrap())
    }
    let port_6 = PortInfoModifierWire::from(6).with_extended_speeds(true);
    assert_eq!(
        bits(Subn::get::<smp::PortInfo>().with_modifier(port_6)),
        0x8000_0006
    );
    assert_eq!(
        view(&fabric_line(408)).modifier::<smp::PortInfo>(),
        Ok(port_6)
    );

    let all = SlToVlModifierWire::default().with_all_input_ports(true);
    assert_eq!(
        bits(Subn::get::<smp::SlToVlMappingTable>().with_modifier(all)),
        1 << 17
    );
    assert_eq!(
        bits(Subn::get::<smp::SmInfo>().with_modifier(SmControl::STANDBY)),
        4
    );
    let second = HierarchyInfoModifierWire::default()
        .with_index(2)
        .with_port(7);
    assert_eq!(
        bits(Subn::get::<smp::HierarchyInfo>().with_modifier(second)),
        0x0207
    );
    let entries = ServiceEntriesModifierWire::default()
        .with_slot(1)
        .with_first(4)
        .with_last(7);
    assert_eq!(
        bits(DevMgt::get::<dm::ServiceEntries>().with_modifier(entries)),
        0x0001_0704
    );

    // The type picks the shape, whatever the caller's modifier says.
    let port_3 = EnhVlArbiterModifierWire::default().with_port(3);
    assert_eq!(bits(Subn::get::<smp::VlArbiterConfig>()), 1 << 30);
    assert_eq!(
        bits(Subn::get::<smp::VlArbiterConfig>().with_modifier(port_3)),
        1 << 30 | 3
    );
    assert_eq!(
        bits(Subn::get::<smp::VlGroupsArbiterConfig>().with_modifier(port_3.with_per_vl(true))),
        3
    );
}

#[test]
fn sl_to_vl_ports_survive_the_byte_order() {
    let mut mad = fabric_line(119);
    mad[20..24].copy_from_slice(&[0, 0, 1, 2]);
    let ports = view(&mad).modifier::<smp::SlToVlMappingTable>().unwrap();
    assert_eq!((ports.input_port(), ports.output_port()), (1, 2));
}

#[test]
fn a_multi_path_request_carries_its_gids() {
    let gids: Vec<Gid> = (1..=20).map(|byte| Gid([byte; 16])).collect();
    let request = Query::new()
        .with(MultiPathRecord::NUMB_PATH, 4)
        .get_multi()
        .with_transaction_id(TransactionId(9));
    let mut buffer = [0xee; 512];
    let sent = request
        .with_gids(&gids[..5], &gids[5..], &mut buffer)
        .unwrap();

    assert_eq!(sent.len(), 56 + 24 + 20 * 16);
    assert_eq!(sent[48..56], (1_u64 << 6 | 1 << 19 | 1 << 20).to_be_bytes());
    let (head, rest) = MultiPathRecord::view_with_rest(view(sent).data()).unwrap();
    assert!(
        head.source_gids(rest)
            .unwrap()
            .eq(gids[..5].iter().copied())
    );
    assert!(
        head.destination_gids(rest)
            .unwrap()
            .eq(gids[5..].iter().copied())
    );

    let mut small = [0xee; 100];
    let error = request
        .with_gids(&gids[..1], &gids[..1], &mut small)
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the buffer has 100 bytes, but the MAD needs 112"
    );
    assert_eq!(small, [0xee; 100]);
    assert_eq!(
        request.with_gids(&[gids[0]; 256], &[], &mut [0; 8192]),
        Err(MadError::TooManyGids(256))
    );
}
