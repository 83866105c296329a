use ib_layout::IbValue;

/// The SA's reading of `capability_mask` in its [`ClassPortInfo`](crate::common::ClassPortInfo).
#[doc(alias = "UMAD_SA_CAP_MASK")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// The SA sends traps.
    TRAP = 1 << 0 => "Trap",
    /// Notices can be read and removed with Get and Set.
    GET_SET_NOTICE = 1 << 1 => "GetSetNotice",
    /// The [second mask](Capabilities2) is valid. OpenSM fills that in without setting this.
    CAPABILITY_MASK2 = 1 << 2 => "CapabilityMask2",
    /// All of the optional records and methods.
    OPTIONAL_RECORDS = 1 << 8 => "OptionalRecords",
    /// Multicast groups, through [`McMemberRecord`](super::McMemberRecord).
    UD_MULTICAST = 1 << 9 => "UDMulticast",
    /// Queries by [`MultiPathRecord`](super::MultiPathRecord).
    MULTI_PATH = 1 << 10 => "MultiPath",
    /// The manager honours a port's [`InitType`](crate::smp::InitType).
    REINIT = 1 << 11 => "Reinit",
    /// A MultiPathRecord's GIDs can stand for whole nodes or systems.
    GID_SCOPED_MULTI_PATH = 1 << 12 => "GIDScopedMultiPath",
    /// Ports can be matched by a subset of their capability mask.
    PORT_INFO_CAPABILITY_MASK_MATCH = 1 << 13 => "PortInfoCapMaskMatch",
    /// The attribute LinkSpeedWidthPairsTableRecord.
    LINK_SPEED_WIDTH_PAIRS_RECORD = 1 << 14 => "LinkSpeedWidthPairsRecord",
    /// Performance administration services.
    PA_SERVICES = 1 << 15 => "PAServices",
))]
pub struct Capabilities(pub u16);

/// The SA's reading of `capability_mask2` in its [`ClassPortInfo`](crate::common::ClassPortInfo).
#[doc(alias = "UMAD_SA_CAP_MASK2")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 27, impl(Debug, Display, FromStr), flags(
    /// Traps 68 and 69.
    UNPATH_REPATH = 1 << 0 => "UnpathRepath",
    /// The service id and QoS class of a path query choose its quality of service.
    QOS = 1 << 1 => "QoS",
    /// The PathRecord field of that name.
    REVERSE_PATH_P_KEY_MEMBER_BIT = 1 << 2 => "ReversePathPKeyMemberBit",
    /// The SwitchInfo field of that name.
    MULTICAST_FDB_TOP = 1 << 3 => "MulticastFDBTop",
    /// The attribute HierarchyInfoRecord.
    HIERARCHY_INFO = 1 << 4 => "HierarchyInfo",
    /// Alias GUIDs can be set and deleted through [`GuidInfoRecord`](super::GuidInfoRecord).
    ADDITIONAL_GUIDS = 1 << 5 => "AdditionalGUIDs",
    /// A PortInfoRecord has all 64 bytes of PortInfo.
    FULL_PORT_INFO_RECORD = 1 << 6 => "FullPortInfoRecord",
    /// Lanes of FDR and faster.
    EXTENDED_SPEEDS = 1 << 7 => "ExtendedSpeeds",
    /// A ServiceRecord may have a multicast GID.
    MULTICAST_SERVICE_RECORDS = 1 << 8 => "MulticastServiceRecords",
    /// The attribute CableInfoRecord.
    CABLE_INFO_RECORD = 1 << 9 => "CableInfoRecord",
    /// Ports can be matched by a subset of their second capability mask.
    PORT_INFO_CAPABILITY_MASK2_MATCH = 1 << 10 => "PortInfoCapMask2Match",
    /// The attribute [`PortInfoExtendedRecord`](super::PortInfoExtendedRecord).
    PORT_INFO_EXTENDED_RECORD = 1 << 11 => "PortInfoExtendedRecord",
    /// The join state
    /// [`JoinState::SEND_ONLY_FULL_MEMBER`](super::JoinState::SEND_ONLY_FULL_MEMBER).
    SEND_ONLY_FULL_MEMBER = 1 << 12 => "SendOnlyFullMember",
    /// Links of two lanes.
    LINK_WIDTH_2X = 1 << 13 => "LinkWidth2X",
    /// HDR lanes.
    LINK_SPEED_HDR = 1 << 15 => "LinkSpeedHDR",
    /// NDR lanes.
    LINK_SPEED_NDR = 1 << 17 => "LinkSpeedNDR",
    /// The PortInfo fields for XDR and faster lanes. Only NVIDIA's OpenSM headers have this.
    EXTENDED_SPEEDS2 = 1 << 19 => "ExtendedSpeeds2",
    /// XDR lanes. Only NVIDIA's OpenSM headers have this.
    LINK_SPEED_XDR = 1 << 20 => "LinkSpeedXDR",
))]
pub struct Capabilities2(pub u32);
