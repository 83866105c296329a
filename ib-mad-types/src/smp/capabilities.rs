use ib_layout::IbValue;

/// The optional features of an end port. A switch reports them on port 0, for all of its ports.
///
/// Each flag prints exactly as infiniband-diags spells it.
#[doc(alias("CapabilityMask", "IB_PORT_CAP"))]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// A subnet manager runs on the port.
    IS_SM = 1 << 1 => "IsSM",
    /// Notices can be read from a queue.
    NOTICE = 1 << 2 => "IsNoticeSupported",
    /// The port sends traps.
    TRAP = 1 << 3 => "IsTrapSupported",
    /// The optional delays between packets, which slow a sender to a path's rate.
    OPTIONAL_IPD = 1 << 4 => "IsOptionalIPDSupported",
    /// Connections can fail over to an alternate path.
    AUTOMATIC_MIGRATION = 1 << 5 => "IsAutomaticMigrationSupported",
    /// The port has an SL-to-VL mapping table.
    SL_MAPPING = 1 << 6 => "IsSLMappingSupported",
    /// The M_Key survives a loss of power.
    M_KEY_NVRAM = 1 << 7 => "IsMKeyNVRAM",
    /// The P_Key table survives a loss of power.
    P_KEY_NVRAM = 1 << 8 => "IsPKeyNVRAM",
    /// The attribute [`LedInfo`](super::LedInfo).
    LED_INFO = 1 << 9 => "IsLedInfoSupported",
    /// The port's subnet manager has been turned off by local means.
    SM_DISABLED = 1 << 10 => "IsSMdisabled",
    /// The node has a system image GUID.
    SYSTEM_IMAGE_GUID = 1 << 11 => "IsSystemImageGUIDsupported",
    /// The switch sends trap 259.
    P_KEY_SWITCH_EXTERNAL_PORT_TRAP = 1 << 12 => "IsPkeySwitchExternalPortTrapSupported",
    /// The attribute CableInfo.
    CABLE_INFO = 1 << 13 => "IsCableInfoSupported",
    /// The fields for FDR and faster lanes are valid.
    EXTENDED_SPEEDS = 1 << 14 => "IsExtendedSpeedsSupported",
    /// The [second mask](PortCapabilities2) is valid.
    CAPABILITY_MASK2 = 1 << 15 => "IsCapabilityMask2Supported",
    /// The port has a connection manager.
    COMMUNICATION_MANAGEMENT = 1 << 16 => "IsCommunicatonManagementSupported",
    /// The port has an SNMP tunnelling agent.
    SNMP_TUNNELING = 1 << 17 => "IsSNMPTunnelingSupported",
    /// The port uses [`InitType`](super::InitType).
    REINIT = 1 << 18 => "IsReinitSupported",
    /// The port has a device management agent.
    DEVICE_MANAGEMENT = 1 << 19 => "IsDeviceManagementSupported",
    /// The port has an agent for a vendor class.
    VENDOR_CLASS = 1 << 20 => "IsVendorClassSupported",
    /// Trap 256 gives the directed route of the offending SMP.
    DR_NOTICE = 1 << 21 => "IsDRNoticeSupported",
    /// A change to this mask raises trap 144.
    CAPABILITY_MASK_NOTICE = 1 << 22 => "IsCapabilityMaskNoticeSupported",
    /// The port has a boot management agent.
    BOOT_MANAGEMENT = 1 << 23 => "IsBootManagementSupported",
    /// The port measures its link's latency.
    LINK_ROUND_TRIP_LATENCY = 1 << 24 => "IsLinkRoundTripLatencySupported",
    /// The manager can ask the port's clients to register with the SA again.
    CLIENT_REREGISTRATION = 1 << 25 => "IsClientRegistrationSupported",
    /// Other local changes raise trap 144 too.
    OTHER_LOCAL_CHANGES_NOTICE = 1 << 26 => "IsOtherLocalChangesNoticeSupported",
    /// The attribute [`LinkSpeedWidthPairsTable`](super::LinkSpeedWidthPairsTable).
    LINK_SPEED_WIDTH_PAIRS_TABLE = 1 << 27 => "IsLinkSpeedWidthPairsTableSupported",
    /// The attribute VendorSpecificMadsTable.
    VENDOR_SPECIFIC_MADS_TABLE = 1 << 28 => "IsVendorSpecificMadsTableSupported",
    /// The port uses [`TrapSuppression`](super::TrapSuppression).
    MULTICAST_P_KEY_TRAP_SUPPRESSION = 1 << 29 => "IsMcastPkeyTrapSuppressionSupported",
    /// The switch has a top for its multicast forwarding table.
    MULTICAST_FDB_TOP = 1 << 30 => "IsMulticastFDBTopSupported",
    /// The attribute [`HierarchyInfo`](super::HierarchyInfo).
    HIERARCHY_INFO = 1 << 31 => "IsHierarchyInfoSupported",
))]
pub struct PortCapabilities(pub u32);

/// More optional features of an end port. They count only with
/// [`PortCapabilities::CAPABILITY_MASK2`].
#[doc(alias("CapabilityMask2", "IB_PORT_CAP2"))]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// The node's description can be set.
    SET_NODE_DESCRIPTION = 1 << 0 => "IsSetNodeDescriptionSupported",
    /// The attribute [`PortInfoExtended`](super::PortInfoExtended).
    PORT_INFO_EXTENDED = 1 << 1 => "IsPortInfoExtendedSupported",
    /// The port can have virtual ports.
    VIRTUALIZATION = 1 << 2 => "IsVirtualizationSupported",
    /// The attribute [`SwitchPortStateTable`](super::SwitchPortStateTable).
    SWITCH_PORT_STATE_TABLE = 1 << 3 => "IsSwitchPortStateTableSupported",
    /// Links of two lanes.
    LINK_WIDTH_2X = 1 << 4 => "IsLinkWidth2xSupported",
    /// HDR lanes.
    LINK_SPEED_HDR = 1 << 5 => "IsLinkSpeedHDRSupported",
    /// Extended M_Key protection. Only libibmad names this.
    M_KEY_PROTECT_BITS_EXT = 1 << 6 => "IsMKeyProtectBitsExtSupported",
    /// The enhanced form of trap 128. Only libibmad names this.
    ENHANCED_TRAP_128 = 1 << 7 => "IsEnhancedTrap128Supported",
    /// A top for the P_Key table. Only libibmad names this.
    PARTITION_TOP = 1 << 8 => "IsPartitionTopSupported",
    /// The attribute [`EnhQosArbiterInfo`](super::EnhQosArbiterInfo) and those that go with it.
    ENHANCED_QOS_ARBITER = 1 << 9 => "IsEnhancedQoSArbiterSupported",
    /// NDR lanes.
    LINK_SPEED_NDR = 1 << 10 => "IsLinkSpeedNDRSupported",
    /// The fields for XDR and faster lanes are valid.
    EXTENDED_SPEEDS2 = 1 << 11 => "IsExtendedSpeeds2Supported",
    /// XDR lanes.
    LINK_SPEED_XDR = 1 << 12 => "IsLinkSpeedXDRSupported",
))]
pub struct PortCapabilities2(pub u16);
