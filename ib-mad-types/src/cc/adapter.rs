use ib_layout::{IbLayout, IbValue};

/// How a channel adapter's port reacts to congestion notifications.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 132)]
#[doc(alias(
    "CACongestionSetting",
    "ib_ca_cong_setting_t",
    "ib_cc_congestion_setting_attr"
))]
#[non_exhaustive]
pub struct CaCongestionSetting {
    /// What is slowed down.
    #[doc(alias = "IB_CC_CA_CONGESTION_SETTING_PORT_CONTROL_F")]
    pub port_control: PortControl,
    /// A bit for each service level whose entry is valid, and is changed by a Set.
    #[ib(at = 16, hex)]
    #[doc(alias = "IB_CC_CA_CONGESTION_SETTING_CONTROL_MAP_F")]
    pub control_map: u16,
    /// One entry for each service level.
    #[ib(at = 32, nested)]
    #[doc(alias = "CACongestionEntryList")]
    pub ca_congestion_entry_list: [CaCongestionEntry; 16],
}

/// The options of a [`CaCongestionSetting`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// Slow a whole service level, not single queue pairs.
    SL_BASED = 1 << 0 => "SLBased",
))]
pub struct PortControl(pub u16);

/// How the CCTI moves on one service level. Linux's entry is 5 bytes long.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 8)]
#[doc(alias("CACongestionEntry", "ib_ca_cong_entry_t", "ib_cc_congestion_entry"))]
#[non_exhaustive]
pub struct CaCongestionEntry {
    /// The period of the timer that lowers the CCTI by one.
    #[doc(alias = "IB_CC_CA_CONGESTION_ENTRY_CCTI_TIMER_F")]
    pub ccti_timer: u16,
    /// What each notification adds to the CCTI.
    #[ib(at = 16)]
    #[doc(alias = "IB_CC_CA_CONGESTION_ENTRY_CCTI_INCREASE_F")]
    pub ccti_increase: u8,
    /// The CCTI at which an event is logged.
    #[ib(at = 24)]
    #[doc(alias = "IB_CC_CA_CONGESTION_ENTRY_TRIGGER_THRESHOLD_F")]
    pub trigger_threshold: u8,
    /// The lowest that the CCTI goes.
    #[ib(at = 32, reserved_after = 24)]
    #[doc(alias = "IB_CC_CA_CONGESTION_ENTRY_CCTI_MIN_F")]
    pub ccti_min: u8,
}

/// A block of the delays that an adapter puts between packets. The attribute modifier is the
/// block's number.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 132)]
#[doc(alias("ib_cc_tbl_t", "ib_cc_table_attr", "CCT"))]
#[non_exhaustive]
pub struct CongestionControlTable {
    /// The highest valid index in the whole table.
    #[doc(alias = "IB_CC_CONGESTION_CONTROL_TABLE_CCTI_LIMIT_F")]
    pub ccti_limit: u16,
    /// The delay at each index of the block. Linux starts them two bytes earlier.
    #[ib(reserved_before = 16, at = 32, nested)]
    pub cct_entry_list: [CongestionControlTableEntry; 64],
}

/// A delay between packets, relative to the time that a packet takes to send.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 2)]
#[doc(alias("ib_cc_tbl_entry_t", "ib_cc_table_entry"))]
#[non_exhaustive]
pub struct CongestionControlTableEntry {
    /// The bits by which the packet's time is shifted down.
    #[ib(bits = 2)]
    #[doc(alias = "IB_CC_CONGESTION_CONTROL_TABLE_ENTRY_CCT_SHIFT_F")]
    pub cct_shift: u8,
    /// What the shifted time is multiplied by.
    #[ib(at = 2, bits = 14)]
    #[doc(alias = "IB_CC_CONGESTION_CONTROL_TABLE_ENTRY_CCT_MULTIPLIER_F")]
    pub cct_multiplier: u16,
}
