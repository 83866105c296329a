use ib_layout::{IbLayout, IbValue};

use crate::ServiceLevel;

/// What a port's enhanced arbiter can limit and share out. Only NVIDIA's OpenSM header has these.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// A rate limit for the whole port.
    PORT_RATE_LIMIT = 1 << 1 => "PortRateLimit",
    /// A rate limit for lane group 0.
    VL_GROUP0_RATE_LIMIT = 1 << 2 => "VLGroup0RateLimit",
    /// A rate limit for every lane group.
    ALL_VL_GROUPS_RATE_LIMIT = 1 << 3 => "AllVLGroupsRateLimit",
    /// A share of bandwidth for each lane group.
    VL_GROUP_BW_SHARE = 1 << 4 => "VLGroupBWShare",
    /// A share of bandwidth for each lane.
    VL_BW_SHARE = 1 << 5 => "VLBWShare",
    /// A rate limit for each lane.
    VL_RATE_LIMIT = 1 << 6 => "VLRateLimit",
    /// A share of bandwidth for each service level.
    SL_BW_SHARE = 1 << 7 => "SLBWShare",
    /// A rate limit for each service level.
    SL_RATE_LIMIT = 1 << 8 => "SLRateLimit",
    /// A minimum bandwidth for lane group 0.
    VL_GROUP0_MIN_BW = 1 << 9 => "VLGroup0MinBW",
    /// A minimum bandwidth for every lane group.
    ALL_VL_GROUPS_MIN_BW = 1 << 10 => "AllVLGroupsMinBW",
    /// A minimum bandwidth for each lane.
    VL_MIN_BW = 1 << 11 => "VLMinBW",
    /// Rate limits and minimum bandwidths may have different units.
    INDEPENDENT_GRANULARITY = 1 << 12 => "IndependentGranularity",
))]
pub struct EnhQosCapabilities(pub u32);

/// The code for the unit of a rate limit or minimum bandwidth. No public source names the codes.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, hex, impl(Debug, Display, FromStr))]
pub struct BwGranularity(pub u8);

/// What a port's enhanced arbiter can do, and the units that it counts in. Only NVIDIA's OpenSM
/// header has it.
#[doc(alias("EnhQoSArbiterInfo", "ib_enh_qos_arbiter_info_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct EnhQosArbiterInfo {
    /// The limits and shares supported.
    pub capability_mask: EnhQosCapabilities,
    /// How many groups of lanes are supported.
    #[ib(at = 32, bits = 4)]
    pub number_of_vl_groups_cap: u8,
    /// The highest service level that the arbiter supports.
    #[ib(at = 36)]
    pub qos_arbiter_sl_cap: ServiceLevel,
    /// The unit supported for rate limits.
    #[ib(reserved_before = 8, at = 48)]
    pub rate_limiter_granularity_cap: BwGranularity,
    /// The unit in use for rate limits.
    #[ib(at = 52)]
    pub rate_limiter_granularity_enabled: BwGranularity,
    /// The unit supported for minimum bandwidths.
    #[ib(at = 56)]
    pub min_bw_granularity_cap: BwGranularity,
    /// The unit in use for minimum bandwidths.
    #[ib(at = 60, reserved_after = 448)]
    pub min_bw_granularity_enabled: BwGranularity,
}

/// The bandwidth given to one lane, group of lanes or service level. Only NVIDIA's OpenSM header
/// has it.
#[doc(alias("EnhBWElement", "ib_enh_bw_per_element_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct EnhBwElement {
    /// Its weight against the others.
    #[ib(bits = 12)]
    pub bw_share: u16,
    /// Its rate limit or, if bit 31 of the attribute modifier is set, its minimum bandwidth.
    /// [`EnhQosArbiterInfo`] gives the unit.
    #[ib(at = 12, bits = 20)]
    pub rate_limit_or_min_bw: u32,
}

/// How a port shares its bandwidth between groups of lanes: the attribute EnhPortVLArbiter when
/// bit 30 of the modifier is clear. Only NVIDIA's OpenSM header has it.
#[doc(alias(
    "VLGroupsArbiterConfig",
    "EnhPortVLArbiter",
    "ib_vl_groups_arbiter_config_t"
))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct VlGroupsArbiterConfig {
    /// One bit for each group that the attribute covers.
    #[ib(hex)]
    pub vl_group_mask: u8,
    /// The rate limit of the whole port. [`EnhQosArbiterInfo`] gives the unit.
    #[ib(reserved_before = 24, at = 32, bits = 20)]
    pub port_rate_limiter: u32,
    /// For each group, one bit for each lane in it.
    #[ib(reserved_before = 12, at = 64, hex)]
    pub vl_group_vl_mask: [u16; 8],
    /// The bandwidth of each group.
    #[ib(at = 192, nested, reserved_after = 64)]
    pub bw_per_vl_group: [EnhBwElement; 8],
}

/// How a port shares its bandwidth between lanes: the attribute EnhPortVLArbiter when bit 30 of
/// the modifier is set. Only NVIDIA's OpenSM header has it.
#[doc(alias("VLArbiterConfig", "EnhPortVLArbiter", "ib_vl_arbiter_config_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct VlArbiterConfig {
    /// One bit for each lane that the attribute covers.
    #[ib(hex)]
    pub vl_mask: u16,
    /// The bandwidth of each data lane.
    #[ib(reserved_before = 16, at = 32, nested)]
    pub bw_per_vl: [EnhBwElement; 15],
}

/// How a port shares its bandwidth between service levels. Only NVIDIA's OpenSM header has it.
///
/// The port's number goes in the low 8 bits of the modifier, a
/// [`RawModifier`](crate::modifier::RawModifier).
#[doc(alias("EnhSLArbiter", "ib_enh_sl_arbiter_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct EnhSlArbiter {
    /// The bandwidth of each service level.
    #[ib(nested)]
    pub bw_per_sl: [EnhBwElement; 16],
}
