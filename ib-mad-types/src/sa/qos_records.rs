use ib_layout::{IbLayout, IbValue};

use crate::Lid;
use crate::smp::{
    EnhQosArbiterInfo, EnhSlArbiter, SlToVlMappingTable, VlArbiterConfig, VlArbitrationTable,
    VlGroupsArbiterConfig,
};

/// The SL-to-VL mapping of an end port, or of one way through a switch.
#[doc(alias("SLtoVLMappingTableRecord", "ib_slvl_table_record_t", "SL2VL"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 16)]
#[non_exhaustive]
pub struct SlToVlMappingTableRecord {
    /// The end port or switch.
    pub lid: Lid,
    /// The port that packets enter a switch by.
    #[ib(at = 16)]
    #[doc(alias = "in_port_num")]
    pub input_port_num: u8,
    /// The port that packets leave a switch by.
    #[ib(at = 24)]
    #[doc(alias = "out_port_num")]
    pub output_port_num: u8,
    /// The lane for each service level.
    #[ib(reserved_before = 32, at = 64, nested)]
    #[doc(alias = "slvl_tbl")]
    pub sl_to_vl_mapping_table: SlToVlMappingTable,
}

/// A block of a port's virtual lane arbitration tables.
#[doc(alias("VLArbitrationTableRecord", "ib_vl_arb_table_record_t", "VLAR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 72)]
#[non_exhaustive]
pub struct VlArbitrationTableRecord {
    /// The end port, or the switch that has the port.
    pub lid: Lid,
    /// The port's number.
    #[ib(at = 16)]
    pub output_port_num: u8,
    /// 1 and 2 are the low-priority table, 3 and 4 the high-priority one.
    #[ib(at = 24)]
    pub block_num: u8,
    /// The turns.
    #[ib(reserved_before = 32, at = 64, nested)]
    pub vl_arbitration_table: VlArbitrationTable,
}

/// What a node's enhanced arbiter can do. Only NVIDIA's OpenSM header has it, without component
/// bits, so those here follow the usual count.
#[doc(alias("EnhQoSArbiterInfoRecord", "ib_enh_qos_arbiter_info_record_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 68)]
#[non_exhaustive]
pub struct EnhQosArbiterInfoRecord {
    /// The end port or switch.
    pub lid: Lid,
    /// The arbiter's capabilities and units.
    #[ib(reserved_before = 16, at = 32, nested)]
    pub enh_qos_arbiter_info: EnhQosArbiterInfo,
}

/// Picks rate limits or minimum bandwidths. Part of the byte is reserved, and no public source says
/// which.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct RateOrBw(pub u8);

/// How a port shares its bandwidth between groups of lanes. Only NVIDIA's OpenSM header has it,
/// without component bits, so those here follow the usual count.
#[doc(alias("VLGroupsArbiterConfigRecord", "ib_vl_groups_arbiter_config_record_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 68)]
#[non_exhaustive]
pub struct VlGroupsArbiterConfigRecord {
    /// The end port, or the switch that has the port.
    pub lid: Lid,
    /// The port's number.
    #[ib(at = 16)]
    pub output_port_num: u8,
    /// Whether the record has rate limits or minimum bandwidths.
    #[ib(at = 24)]
    pub rate_or_bw: RateOrBw,
    /// The groups and their bandwidths.
    #[ib(at = 32, nested)]
    pub vl_groups_arbiter_config: VlGroupsArbiterConfig,
}

/// How a port shares its bandwidth between lanes. Only NVIDIA's OpenSM header has it, without
/// component bits, so those here follow the usual count.
#[doc(alias("VLArbiterConfigRecord", "ib_vl_arbiter_config_record_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 68)]
#[non_exhaustive]
pub struct VlArbiterConfigRecord {
    /// The end port, or the switch that has the port.
    pub lid: Lid,
    /// The port's number.
    #[ib(at = 16)]
    pub output_port_num: u8,
    /// Whether the record has rate limits or minimum bandwidths.
    #[ib(at = 24)]
    pub rate_or_bw: RateOrBw,
    /// The bandwidth of each lane.
    #[ib(at = 32, nested)]
    pub vl_arbiter_config: VlArbiterConfig,
}

/// How a port shares its bandwidth between service levels. Only NVIDIA's OpenSM header has it,
/// without component bits, so those here follow the usual count.
#[doc(alias("EnhSLArbiterRecord", "ib_enh_sl_arbiter_record_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 68)]
#[non_exhaustive]
pub struct EnhSlArbiterRecord {
    /// The end port, or the switch that has the port.
    pub lid: Lid,
    /// The port's number.
    #[ib(at = 16)]
    pub output_port_num: u8,
    /// The bandwidth of each service level.
    #[ib(reserved_before = 8, at = 32, nested)]
    pub enh_sl_arbiter: EnhSlArbiter,
}
