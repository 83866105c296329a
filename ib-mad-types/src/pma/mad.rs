use ib_layout::{IbLayout, IbValue};

use crate::common::MadHeader;

/// The `port_select` that stands for all ports together, where an agent has
/// [`Capabilities::ALL_PORT_SELECT`].
pub const ALL_PORTS: u8 = 255;

/// A whole performance management MAD.
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[doc(alias("PerfMgtMAD", "ib_perfmgt_mad_t", "ib_pma_mad"))]
#[non_exhaustive]
pub struct PerfMgtMad {
    /// The common header.
    #[ib(nested)]
    #[doc(alias = "MADHeader")]
    pub mad_header: MadHeader,
    /// The attribute.
    #[ib(reserved_before = 320, at = 512)]
    #[doc(alias = "IB_GS_DATA_F")]
    pub data: [u8; 192],
}

/// The bits that this class adds to ClassPortInfo's CapabilityMask.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// [`ALL_PORTS`] is accepted.
    ALL_PORT_SELECT = 1 << 8 => "AllPortSelect",
    /// PortCountersExtended is supported.
    EXTENDED_WIDTH = 1 << 9 => "IsExtendedWidthSupported",
    /// PortCountersExtended is supported, less its unicast and multicast counters.
    EXTENDED_WIDTH_NO_IETF = 1 << 10 => "IsExtendedWidthSupportedNoIETF",
    /// PortSamplesControl has SamplesOnlyOptionMask.
    SAMPLES_ONLY = 1 << 11 => "IsSamplesOnlySupported",
    /// PortXmitWait counts.
    PORT_XMIT_WAIT = 1 << 12 => "PortCountersXmitWaitSupported",
    /// Multicast between limited partition members is not counted as a constraint error.
    INHIBIT_LIMITED_P_KEY_MULTICAST_ERRORS = 1 << 13 => "IsInhibitLimitedPKeyMCConstraintErrors",
    /// PortExtendedSpeedsCounters has its Reed-Solomon form.
    RS_FEC_COUNTERS = 1 << 14 => "IsRSFECCountersSupported",
    /// QP1Dropped counts.
    QP1_DROPPED = 1 << 15 => "IsQP1DropSupported",
))]
pub struct Capabilities(pub u16);

/// The meaning of ClassPortInfo's CapabilityMask2 in this class.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 27, impl(Debug, Display, FromStr), flags(
    /// The agent can require a key.
    PM_KEY = 1 << 0 => "IsPMKeySupported",
    /// PortCountersExtended goes on past byte 72, with 64-bit error counters.
    ADDITIONAL_PORT_COUNTERS_EXTENDED = 1 << 1 => "IsAdditionalPortCountersExtendedSupported",
))]
pub struct Capabilities2(pub u32);
