use ib_layout::{IbLayout, IbValue};

use crate::Lid;
use crate::smp::{GuidInfo, PKeyTable, PortInfo, PortInfoExtended};

/// What the sender of a [`PortInfoRecord`] query understands.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// It knows the extended speeds. Without this, the SA adds QDR to the plain speeds of a faster
    /// port.
    EXTENDED_SPEEDS = 1 << 7 => "ExtendedSpeeds",
))]
pub struct PortInfoRecordOptions(pub u8);

/// A port's [`PortInfo`], as the subnet manager last read it.
///
/// With bit 31 of the attribute modifier set, a port matches if it has at least the capabilities
/// given.
#[doc(alias("ib_portinfo_record_t", "PIR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 68)]
#[non_exhaustive]
pub struct PortInfoRecord {
    /// The end port, or the switch that has the port. A query may give any of its LIDs, and a reply
    /// has the base LID.
    pub endport_lid: Lid,
    /// The port's number.
    #[ib(at = 16)]
    pub port_num: u8,
    /// What the requester understands.
    #[ib(at = 24)]
    pub options: PortInfoRecordOptions,
    /// The port's state and settings. The M_Key reads as zero unless the request is trusted.
    #[ib(at = 32, nested)]
    pub port_info: PortInfo,
}

/// The options of a [`PortInfoExtendedRecord`] query. No public source names any.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct PortInfoExtendedRecordOptions(pub u8);

/// A port's [`PortInfoExtended`]. Only OpenSM gives the fields. No source gives component bits, so
/// those here follow the usual count.
#[doc(alias = "ib_portinfoext_record_t")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 68)]
#[non_exhaustive]
pub struct PortInfoExtendedRecord {
    /// The end port, or the switch that has the port.
    pub endport_lid: Lid,
    /// The port's number.
    #[ib(at = 16)]
    pub port_num: u8,
    /// Options of the query.
    #[ib(at = 24)]
    pub options: PortInfoExtendedRecordOptions,
    /// The port's forward error correction.
    #[ib(at = 32, nested)]
    pub port_info_extended: PortInfoExtended,
}

/// A block of an end port's GUID table. A Set or Delete gives the port alias GUIDs or removes them.
#[doc(alias("ib_guidinfo_record_t", "ib_sa_guidinfo_rec", "GIR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 72)]
#[non_exhaustive]
pub struct GuidInfoRecord {
    /// The end port.
    #[doc(alias = "IB_SA_GIR_LID_F")]
    pub lid: Lid,
    /// Which block of eight GUIDs this is.
    #[doc(alias = "IB_SA_GIR_BLOCKNUM_F")]
    #[ib(at = 16)]
    pub block_num: u8,
    /// The GUIDs. Each has its own component bit.
    #[ib(reserved_before = 40, at = 64, nested, reserved_components = 2)]
    pub guid_info: GuidInfo,
}

/// A block of a port's P_Key table. The SA gives it only to a trusted request.
#[doc(alias("P_KeyTableRecord", "ib_pkey_table_record_t", "PKTR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 72)]
#[non_exhaustive]
pub struct PKeyTableRecord {
    /// The end port, or the switch that has the port.
    pub lid: Lid,
    /// Which block of 32 keys this is.
    #[ib(at = 16)]
    pub block_num: u16,
    /// The port's number, on a switch.
    #[ib(at = 32)]
    pub port_num: u8,
    /// The keys.
    #[doc(alias("P_KeyTable", "pkey_tbl"))]
    #[ib(reserved_before = 24, at = 64, nested)]
    pub p_key_table: PKeyTable,
}
