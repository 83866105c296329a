//! The registers, and the parts that NVIDIA's layouts are made of.

use ib_layout::IbLayout;

use super::Entry;
use crate::Attribute;
use crate::class::{Class, Subn};
use crate::vendor::MlnxVsGeneralInfo;

/// Names the attribute under the modifiers for which it has no layout.
pub(super) static GENERAL_INFO: Entry = Entry::named_attribute(
    MlnxVsGeneralInfo::SCHEMA.name(),
    Subn::ID,
    MlnxVsGeneralInfo::ID,
);

/// Each register is `Layout = id`. After the `;` come the layouts that are only parts of others.
macro_rules! registers {
    ($($name:ident = $id:literal,)* ; $($module:ident :: $part:ident,)*) => {
        $(impl crate::register::Register for crate::register::$name {
            const ID: crate::register::RegisterId = crate::register::RegisterId($id);
        })*

        pub(super) const ENTRIES: &[Entry] = &[
            $(Entry::register::<crate::register::$name>(),)*
            $(Entry::layout::<crate::$module::$part>(),)*
        ];
    };
}

registers! {
    // The device and its modules.
    Mfsm = 0x9003,
    Mtmp = 0x900a,
    Msps = 0x900d,
    Mcia = 0x9014,
    Mgir = 0x9020,
    Msgi = 0x9021,

    // A port's counters and diagnostics.
    Ppcnt = 0x5008,
    Pddr = 0x5031,

    ;
    // Routing.
    vendor::MlnxPlftMode,
    vendor::MlnxPlftDefEntry,
    vendor::MlnxPortSlToPlftEntry,
    vendor::MlnxArLftEntry,
    vendor::MlnxArGroupCopyEntry,
    vendor::MlnxWhbfWeights,
    vendor::MlnxRnRcvStringEntry,
    vendor::MlnxRouterNextHop,
    vendor::MlnxRouterAdjSubnet,
    vendor::MlnxRouterAdjSubnetLids,

    // Nodes, ports, keys and congestion control.
    vendor::MlnxPlaneFilter,
    vendor::MlnxAnycastLidEntry,
    vendor::MlnxDrainActionPair,
    vendor::MlnxDrainStatePair,
    vendor::MlnxBerThreshold,
    vendor::MlnxSlBandwidth,
    vendor::MlnxVlConfig,
    vendor::MlnxN2nMad,
    vendor::MlnxN2nNeighbor,
    vendor::MlnxCcPortProfile,
    vendor::MlnxCcAlgoText,
    vendor::MlnxCcAlgoList,
    vendor::MlnxCcAlgoInfo,

    // The carriers of registers.
    vendor::MlnxOperationTlv,
    vendor::MlnxRegisterTlv,

    // The device and its modules.
    register::MgirHardwareInfo,
    register::MgirFirmwareInfo,
    register::MgirSoftwareInfo,
    register::MgirRomVersion,

    // PPCNT.
    register::PpcntPhysicalLayer,
    register::PpcntStatistics,
    register::PpcntFecHistogram,
    register::PpcntPlr,
    register::PpcntLlr,
    register::PpcntPortCounters,
    register::PpcntExtendedPortCounters,
    register::PpcntPacketCounters,
    register::PpcntGeneralCounters,

    // PDDR.
    register::PddrOperationInfo,
    register::PddrManagerLink,
    register::PddrCoreLink,
    register::PddrCableLink,
    register::PddrActiveLink,
    register::PddrTroubleshooting,
    register::PddrMonitorOpcode,
    register::PddrLinkDownInfo,
    register::PddrModuleInfo,
}
