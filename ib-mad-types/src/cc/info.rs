use ib_layout::{IbLayout, IbValue};

use crate::ManagementKey;

/// What a node's congestion control can do.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 3)]
#[doc(alias("ib_cong_info_t", "ib_cc_info_attr"))]
#[non_exhaustive]
pub struct CongestionInfo {
    /// The optional features that the node has. OpenSM reads only the first byte.
    #[doc(alias("CongestionInfo", "IB_CC_CONGESTION_INFO_F", "cong_info"))]
    pub congestion_info: CongestionFeatures,
    /// How many blocks of 64 entries the congestion control table has.
    #[ib(at = 16)]
    #[doc(alias(
        "ControlTableCap",
        "IB_CC_CONGESTION_INFO_CONTROL_TABLE_CAP_F",
        "ctrl_table_cap"
    ))]
    pub control_table_cap: u8,
}

/// Optional features of congestion control.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// The switch can hold back credits from a sender that ignores notifications.
    CREDIT_STARVATION = 1 << 0 => "CreditStarvation",
))]
pub struct CongestionFeatures(pub u16);

/// The key that guards a node's congestion settings.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 14)]
#[doc(alias("ib_cong_key_info_t", "ib_cc_key_info_attr"))]
#[non_exhaustive]
pub struct CongestionKeyInfo {
    /// The key. Zero turns the check off.
    #[doc(alias = "IB_CC_CONGESTION_KEY_INFO_CC_KEY_F")]
    pub cc_key: ManagementKey,
    /// Reading the key needs the key.
    #[ib(at = 64)]
    #[doc(alias("CC_KeyProtectBit", "IB_CC_CONGESTION_KEY_INFO_CC_KEY_PROTECT_BIT_F"))]
    pub cc_key_protect_bit: bool,
    /// Seconds after a violation until the protection lapses. Zero is never. Linux has it a byte
    /// earlier.
    #[ib(reserved_before = 15, at = 80)]
    #[doc(alias("CC_KeyLeasePeriod", "IB_CC_CONGESTION_KEY_INFO_CC_KEY_LEASE_PERIOD_F"))]
    pub cc_key_lease_period: u16,
    /// MADs received with a wrong key.
    #[ib(at = 96)]
    #[doc(alias("CC_KeyViolations", "IB_CC_CONGESTION_KEY_INFO_CC_KEY_VIOLATIONS_F"))]
    pub cc_key_violations: u16,
}

/// The clock that dates a node's congestion log.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[doc(alias = "ib_time_stamp_t")]
#[non_exhaustive]
pub struct TimeStamp {
    /// The clock's reading. It runs freely and wraps.
    #[doc(alias("TimeStamp", "IB_CC_TIMESTAMP_F"))]
    pub time_stamp: u32,
}
