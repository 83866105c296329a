//! The names of infiniband-diags and sysfs that differ from ours by more than letter case and underscores.

use ib_layout::IbLayout;
use ib_mad_types::counters::Counter;
use ib_mad_types::{common, sa, smp, vendor};

macro_rules! layouts {
    ($($($name:literal)|+ => $layout:ty,)*) => { &[$($(($name, <$layout>::SCHEMA.name()),)+)*] };
}

macro_rules! fields {
    ($($layout:ty { $($($name:literal)|+ => $key:ident,)* })*) => {
        &[$($($(($name, <$layout>::$key.name()),)+)*)*]
    };
}

const LAYOUTS: &[(&str, &str)] = layouts! {
    // smpquery
    "NI" => smp::NodeInfo,
    "ND" | "NodeDesc" => smp::NodeDescription,
    "PI" => smp::PortInfo,
    "PIE" => smp::PortInfoExtended,
    "SI" => smp::SwitchInfo,
    "PKeys" => smp::PKeyTable,
    "SL2VL" | "SL2VLTable" => smp::SlToVlMappingTable,
    "VLArb" | "VLArbitration" => smp::VlArbitrationTable,
    "GI" => smp::GuidInfo,
    "MEPI" | "MlnxExtPortInfo" => vendor::MlnxExtendedPortInfo,
    // saquery
    "CPI" => common::ClassPortInfo,
    "NR" => sa::NodeRecord,
    "PIR" => sa::PortInfoRecord,
    "SL2VLTableRecord" => sa::SlToVlMappingTableRecord,
    "PKTR" => sa::PKeyTableRecord,
    "VLAR" => sa::VlArbitrationTableRecord,
    "IIR" => sa::InformInfoRecord,
    "LR" => sa::LinkRecord,
    "SR" => sa::ServiceRecord,
    "PR" => sa::PathRecord,
    "MCMR" => sa::McMemberRecord,
    "LFTR" | "LFTRecord" => sa::LinearForwardingTableRecord,
    "MFTR" | "MFTRecord" => sa::MulticastForwardingTableRecord,
    "GIR" => sa::GuidInfoRecord,
    "SWIR" => sa::SwitchInfoRecord,
    "SMIR" => sa::SmInfoRecord,
};

const FIELDS: &[(&str, &str)] = fields! {
    smp::PortInfo {
        "SMLid" => MASTER_SM_LID,
        "SMSL" => MASTER_SM_SL,
        "CapMask" => CAPABILITY_MASK,
        "LocalPort" | "port_num" => LOCAL_PORT_NUM,
        "LinkState" | "state" => PORT_STATE,
        "PhysLinkState" | "phys_state" => PORT_PHYSICAL_STATE,
        "LinkDownDefState" => LINK_DOWN_DEFAULT_STATE,
        "ProtectBits" | "mkeyprot" => M_KEY_PROTECT_BITS,
        "mkeylease" => M_KEY_LEASE_PERIOD,
        "lid_mask_count" => LMC,
        "width" => LINK_WIDTH_ENABLED,
        "speed" => LINK_SPEED_ENABLED,
        "espeed" => LINK_SPEED_EXT_ENABLED,
        "mtu" => NEIGHBOR_MTU,
        "VLArbHighCap" => VL_ARBITRATION_HIGH_CAP,
        "VLArbLowCap" => VL_ARBITRATION_LOW_CAP,
        "InitReply" => INIT_TYPE_REPLY,
        "OperVLs" | "vls" => OPERATIONAL_VLS,
        "PartEnforceInb" => PARTITION_ENFORCEMENT_INBOUND,
        "PartEnforceOutb" => PARTITION_ENFORCEMENT_OUTBOUND,
        "FilterRawInb" => FILTER_RAW_INBOUND,
        "FilterRawOutb" => FILTER_RAW_OUTBOUND,
        "McastPkeyTrapSuppressionEnabled" => MULTICAST_P_KEY_TRAP_SUPPRESSION_ENABLED,
        "RespTimeVal" => RESP_TIME_VALUE,
        "LocalPhysErr" => LOCAL_PHY_ERRORS,
        "OverrunErr" => OVERRUN_ERRORS,
        "RoundTrip" => LINK_ROUND_TRIP_LATENCY,
    }
    smp::NodeInfo {
        "BaseVers" => BASE_VERSION,
        "ClassVers" => CLASS_VERSION,
        "SystemGuid" | "sys_guid" | "sys_image_guid" => SYSTEM_IMAGE_GUID,
        "Guid" => NODE_GUID,
        "PartCap" => PARTITION_CAP,
        "DevId" => DEVICE_ID,
    }
    smp::NodeDescription {
        "NodeDescription" | "node_desc" | "description" => NODE_STRING,
    }
    smp::SwitchInfo {
        "McastFdbCap" => MULTICAST_FDB_CAP,
        "DefPort" => DEFAULT_PORT,
        "DefMcastPrimPort" => DEFAULT_MULTICAST_PRIMARY_PORT,
        "DefMcastNotPrimPort" => DEFAULT_MULTICAST_NOT_PRIMARY_PORT,
        "LifeTime" => LIFE_TIME_VALUE,
        "StateChange" => PORT_STATE_CHANGE,
        "OptSLtoVLMapping" => OPTIMIZED_SL_TO_VL_MAPPING_PROGRAMMING,
        "PartEnforceCap" => PARTITION_ENFORCEMENT_CAP,
        "InboundPartEnf" => INBOUND_ENFORCEMENT_CAP,
        "OutboundPartEnf" => OUTBOUND_ENFORCEMENT_CAP,
        "FilterRawInbound" => FILTER_RAW_INBOUND_CAP,
        "FilterRawOutbound" => FILTER_RAW_OUTBOUND_CAP,
    }
    sa::McMemberRecord {
        "gid" => PORT_GID,
        "pkt_life" | "pkt_lifetime" => PACKET_LIFE_TIME,
    }
    sa::PKeyTableRecord {
        "block" => BLOCK_NUM,
    }
};

/// Our name for their attribute.
pub(super) fn layout(name: &str) -> Option<&'static str> {
    ours(LAYOUTS, name).next()
}

/// Our names for their field, of which a layout may have one.
pub(super) fn fields(name: &str) -> Vec<&'static str> {
    let counter = name.parse().ok().map(Counter::name);
    ours(FIELDS, name).chain(counter).collect()
}

fn ours(table: &'static [(&str, &str)], name: &str) -> impl Iterator<Item = &'static str> {
    let letters = |name: &str| name.replace(['_', '-'], "").to_ascii_lowercase();
    let rows = table
        .iter()
        .filter(move |(theirs, _)| letters(theirs) == letters(name));
    rows.map(|&(_, ours)| ours)
}
