use ib_layout::{IbLayout, IbValue};

/// How a switch marks packets on all its ports.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 76)]
#[doc(alias = "ib_sw_cong_setting_t")]
#[non_exhaustive]
pub struct SwitchCongestionSetting {
    /// The fields that are valid, and that a Set changes.
    #[doc(alias = "IB_CC_SWITCH_CONGESTION_SETTING_CONTROL_MAP_F")]
    pub control_map: SwitchControlMap,
    /// The ports that mark packets even when the congestion starts further on, as a 256-bit number:
    /// port 0 is the lowest bit of the last byte.
    #[ib(at = 32)]
    #[doc(alias = "IB_CC_SWITCH_CONGESTION_SETTING_VICTIM_MASK_F")]
    pub victim_mask: [u8; 32],
    /// The ports that use credit starvation, numbered as in `victim_mask`.
    #[ib(at = 288)]
    #[doc(alias = "IB_CC_SWITCH_CONGESTION_SETTING_CREDIT_MASK_F")]
    pub credit_mask: [u8; 32],
    /// How readily packets are marked, from 0 for never to 15.
    #[ib(at = 544, bits = 4)]
    #[doc(alias = "IB_CC_SWITCH_CONGESTION_SETTING_THRESHOLD_F")]
    pub threshold: u8,
    /// Packets shorter than this many 64-byte credits are not marked.
    #[ib(reserved_before = 4, at = 552)]
    #[doc(alias = "IB_CC_SWITCH_CONGESTION_SETTING_PACKET_SIZE_F")]
    pub packet_size: u8,
    /// How readily credits are held back, from 0 for never to 15.
    #[ib(at = 560, bits = 4)]
    #[doc(alias = "IB_CC_SWITCH_CONGESTION_SETTING_CS_THRESHOLD_F")]
    pub cs_threshold: u8,
    /// How long credits are held back, encoded as a
    /// [`CongestionControlTableEntry`](super::CongestionControlTableEntry).
    #[ib(reserved_before = 12, at = 576, hex)]
    #[doc(alias("CS_ReturnDelay", "IB_CC_SWITCH_CONGESTION_SETTING_CS_RETURN_DELAY_F"))]
    pub cs_return_delay: u16,
    /// The mean number of packets between two that are marked.
    #[ib(at = 592)]
    #[doc(alias = "IB_CC_SWITCH_CONGESTION_SETTING_MARKING_RATE_F")]
    pub marking_rate: u16,
}

/// The valid fields of a [`SwitchCongestionSetting`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    VICTIM_MASK = 1 << 0 => "VictimMask",
    CREDIT_MASK = 1 << 1 => "CreditMask",
    /// `threshold` and `packet_size`.
    THRESHOLD = 1 << 2 => "Threshold",
    /// `cs_threshold` and `cs_return_delay`.
    CREDIT_STARVATION = 1 << 3 => "CreditStarvation",
    MARKING_RATE = 1 << 4 => "MarkingRate",
))]
pub struct SwitchControlMap(pub u32);

/// Settings for single ports of a switch. The attribute modifier is the block's number.
///
/// OpenSM and ibutils have 32 ports in a block, as here. infiniband-diags has 48, so they disagree
/// about every port above 31.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 128)]
#[doc(alias = "ib_sw_port_cong_setting_t")]
#[non_exhaustive]
pub struct SwitchPortCongestionSetting {
    /// One setting for each port of the block.
    #[ib(nested)]
    pub block: [SwitchPortCongestionSettingElement; 32],
}

/// The setting of one switch port.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[doc(alias = "ib_sw_port_cong_setting_element_t")]
#[non_exhaustive]
pub struct SwitchPortCongestionSettingElement {
    /// The rest of the element is valid.
    #[doc(alias = "IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_VALID_F")]
    pub valid: bool,
    /// Set if the element is about credit starvation, clear if it is about marking.
    #[ib(at = 1)]
    #[doc(alias = "IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_CONTROL_TYPE_F")]
    pub control_type: bool,
    /// How readily the port marks packets or holds back credits, from 0 for never to 15.
    #[ib(reserved_before = 2, at = 4, bits = 4)]
    #[doc(alias = "IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_THRESHOLD_F")]
    pub threshold: u8,
    /// Packets shorter than this many 64-byte credits are not marked.
    #[ib(at = 8)]
    #[doc(alias = "IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_PACKET_SIZE_F")]
    pub packet_size: u8,
    /// The mean number of packets between two that are marked.
    #[ib(at = 16)]
    #[doc(alias(
        "IB_CC_SWITCH_PORT_CONGESTION_SETTING_ELEMENT_CONG_PARM_MARKING_RATE_F",
        "cong_param"
    ))]
    pub cong_parm: u16,
}
