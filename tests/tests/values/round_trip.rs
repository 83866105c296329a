//! Every value type of the catalogue pads its whole text, and reads it back.

use std::fmt::{Debug, Display};
use std::fs;
use std::path::Path;
use std::str::FromStr;

use ib_layout::IbValue;
use ib_mad_types::*;

fn assert_pads(value: impl Display) {
    let text = value.to_string();
    let width = text.chars().count() + 3;
    assert_eq!(format!("{value:>width$}"), format!("   {text}"));
    assert_eq!(format!("{value:-<width$}"), format!("{text}---"));
    assert_eq!(format!("{value:^width$}"), format!(" {text}  "));
}

/// Tries each value up to 256, each name, each bit, and some at random, in any letter case.
fn assert_round_trips<T: IbValue + Display + Debug + PartialEq + FromStr>() {
    let bits = T::SCHEMA.bits();
    let mut random = fastrand::Rng::with_seed(1);
    let codes = (0..1 << bits.min(8))
        .chain(T::SCHEMA.names().iter().map(|named| named.raw()))
        .chain((0..bits).map(|bit| 1 << bit))
        .chain((0..50).map(|_| random.u128(..) >> (128 - bits)));
    for value in codes.map(T::__decode) {
        assert_pads(value);
        let text = value.to_string();
        if text == "<hidden>" {
            assert!(text.parse::<T>().is_err());
            continue;
        }
        for typed in [
            text.to_uppercase(),
            format!(" {}\r\n", text.to_lowercase()),
            text,
        ] {
            assert_eq!(typed.parse::<T>().ok(), Some(value), "{typed:?}");
        }
    }
    for signed in ["0x+1", "0x-1", "0X+0"] {
        assert!(
            signed.parse::<T>().is_err(),
            "{signed} as {}",
            T::SCHEMA.name()
        );
    }
}

macro_rules! round_trips {
    ($($type:path)*) => {{
        $(assert_round_trips::<$type>();)*
        [$(stringify!($type)),*]
    }};
}

#[test]
fn what_is_printed_parses_back() {
    let tried = round_trips! {
        Gid GidPrefix Guid Lid ManagementKey Mtu MulticastScope Oui PKey Psn QKey Qpn Rate Selector
        ServiceId ServiceLevel Timeout VirtualLane bm::BmStatus bm::Capabilities bm::SourceDevice
        cc::Capabilities cc::CongestionFeatures cc::CongestionFlags cc::LogType cc::PortControl
        cc::ServiceType cc::SwitchControlMap cm::AnsweredMessage cm::AprStatus cm::Capabilities
        cm::CommId cm::ExtendedTransportType cm::FailoverStatus cm::IpVersion cm::PortSpace
        cm::RejectReason cm::RequestId cm::SidrStatus cm::TransportServiceType common::AttributeId
        common::InvalidField common::Method common::MgmtClass common::NoticeType
        common::ProducerType common::Status common::TransactionId common::TrapNumber
        dm::ControllerOperations dm::DmStatus dm::SlotState dm::TestResult modifier::SmControl
        modifier::VlArbitrationBlock pma::Capabilities pma::Capabilities2 pma::ConCtrlSelect
        pma::CounterSelect pma::CounterSelect2 pma::CounterWidth pma::ExtendedCounterSelect
        pma::ExtendedCounterSelect2 pma::ExtendedSpeedsSelect pma::FlowCtlSelect pma::OpRcvSelect
        pma::RcvErrorSelect pma::SampleOptions pma::SampleStatus pma::SampledQuantity
        pma::XmitDiscardSelect rmpp::RmppFlags rmpp::RmppStatus rmpp::RmppType sa::Capabilities
        sa::Capabilities2 sa::IndependenceSelector sa::JoinState sa::PortInfoExtendedRecordOptions
        sa::PortInfoRecordOptions sa::RateOrBw sa::ReversePathMembership sa::SaStatus sa::ServiceKey
        smp::BwGranularity smp::DataVls smp::EnhQosCapabilities smp::FecMode smp::FecModes
        smp::InitType smp::LinkSpeed smp::LinkSpeedEnabled smp::LinkSpeedExt smp::LinkSpeedExt2
        smp::LinkSpeedExt2Enabled smp::LinkSpeedExt2Supported smp::LinkSpeedExtEnabled
        smp::LinkSpeedExtSupported smp::LinkSpeedSupported smp::LinkWidth smp::LinkWidthEnabled
        smp::LinkWidthSupported smp::MKeyProtection smp::NodeType smp::PortCapabilities
        smp::PortCapabilities2 smp::PortDiagCode smp::PortExtendedCapabilities
        smp::PortPhysicalState smp::PortState smp::QueueLifetime smp::SlToVlProgramming smp::SmState
        smp::TrapSuppression transport::Eecn transport::FlowControlOp transport::LinkNextHeader
        transport::Opcode transport::RKey transport::Syndrome trap::BmTrapType
        trap::Trap259DataValid vendor::MlnxCounterGroup vendor::MlnxLinkSpeed vendor::MlnxTrapNumber
        vendor::VPortCapabilities vendor::VPortChanges vendor::VirtualizationCapabilities
        cm::LustreMessageType cm::LustreNid cm::LustreRejectReason cm::NvmeRejectReason
        cm::RpcRdmaSize cm::SrpBufferFormats cm::SrpRejectReason modifier::MlnxBerType
        modifier::MlnxProfileFeature register::BiasCurrent register::BitErrorRate
        register::MciaStatus register::MgirLifeCycle register::MgirRomArchitecture
        register::MgirRomType register::MgirTechnology register::ModuleTemperature
        register::MtmpEvents register::MtmpSensor
        register::PddrBlame register::PddrCableIdentifier register::PddrCableType
        register::PddrCableVendor register::PddrFecMode register::PddrLaneState
        register::PddrLinkDownReason register::PddrLinkSpeed register::PddrLinkWidth
        register::PddrModuleState register::PddrOpcodeGroup register::PddrPage
        register::PddrPhyState register::PddrPower register::PddrPowerUnit register::PddrProtocol
        register::PddrTrainingState register::PortNumbering register::PpcntGroup
        register::RegisterId register::RegisterMethod register::RegisterStatus register::Temperature
        register::Voltage vendor::MlnxArLidState vendor::MlnxArTransports vendor::MlnxCapabilities0
        vendor::MlnxCapabilities1 vendor::MlnxCapabilities2 vendor::MlnxCcCapabilities
        vendor::MlnxCcEncapsulation vendor::MlnxDrainAction vendor::MlnxDrainState
        vendor::MlnxExtendedNodeType vendor::MlnxFabricManagerState vendor::MlnxHbfFields
        vendor::MlnxHbfSeedType vendor::MlnxIssuState vendor::MlnxNmxAdminState
        vendor::MlnxNvlHashType vendor::MlnxPfrnCapabilities vendor::MlnxPfrnPolicy
        vendor::MlnxPlftMapControl vendor::MlnxPortCapabilities vendor::MlnxRecoveryTypes
        vendor::MlnxRnDecision vendor::MlnxRnKinds vendor::MlnxRnXmitMask
        vendor::MlnxRouterCapabilities vendor::MlnxRouterLidError vendor::MlnxRouterTableChanges
        vendor::MlnxRoutingLid vendor::MlnxSpecialPortType vendor::MlnxThresholdAction
        vendor::MlnxThresholdTraps vendor::MlnxThresholds vendor::MlnxTopologyFileError
        vendor::MlnxTrap1318DataValid vendor::MlnxUnhealthyReason vendor::MlnxVlDataTypes
    };
    // There is no such file while nothing has been added since the release.
    let added = Path::new(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/api/added/ib-mad-types.txt"
    ));
    let mut facts = include_str!("../../api/released/ib-mad-types.txt").to_owned();
    facts.extend(added.exists().then(|| fs::read_to_string(added).unwrap()));
    let listed: Vec<_> = facts
        .lines()
        .filter_map(|line| line.split_once(" => "))
        .filter(|(_, traits)| traits.contains("| IbValue"))
        .map(|(name, _)| name)
        .collect();
    assert!(listed.contains(&"Lid"));
    let missing: Vec<_> = listed.iter().filter(|name| !tried.contains(name)).collect();
    assert!(missing.is_empty(), "add {missing:?} to this test");
}

#[test]
fn what_is_not_a_field_pads_too() {
    let link: smp::ActiveLink = "12xFDR10".parse().unwrap();
    assert_pads(link);
    assert_pads(link.speed());
    assert_pads(smp::DirectedPath::from_hops(&[255; 63]).unwrap());
    assert_pads(class::ClassId::vendor(
        common::MgmtClass(0x30),
        Oui::OPEN_IB,
    ));
    assert_pads(ib_layout::Text::new("é\x1b".as_bytes()));
    assert_eq!(
        format!("{link:>6.4}|{:.5}", smp::LinkWidthSupported(3)),
        "  12xF|1X or"
    );
}

#[derive(IbValue, Clone, Copy, PartialEq)]
#[ib(impl(Debug, Display, FromStr))]
struct GroupAddress(Gid);

#[derive(IbValue, Clone, Copy, PartialEq)]
#[ib(bits = 5, impl(Debug, Display, FromStr))]
struct CableWidths(smp::LinkWidthSupported);

#[test]
fn a_newtype_reads_what_the_wrapped_type_prints() {
    assert_round_trips::<GroupAddress>();
    assert_round_trips::<CableWidths>();
    assert!("1X or 32".parse::<CableWidths>().is_err());
}
