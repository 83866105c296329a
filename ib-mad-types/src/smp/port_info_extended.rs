use ib_layout::{IbLayout, IbValue};

/// Which parts of a [`PortInfoExtended`] are valid.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// The fields for forward error correction.
    FEC_MODE = 1 << 0 => "IsFECModeSupported",
))]
pub struct PortExtendedCapabilities(pub u32);

/// The forward error correction (FEC) that a link uses.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// Errors are not corrected.
    NONE = 0 => "No FEC",
    /// A Fire code.
    FIRE_CODE = 1 => "Fire code",
    /// A Reed-Solomon code.
    REED_SOLOMON = 2 => "RS-FEC",
    /// A Reed-Solomon code with shorter blocks.
    LOW_LATENCY_REED_SOLOMON = 3 => "Low latency RS-FEC",
    /// A second Reed-Solomon code. Only infiniband-diags names it.
    REED_SOLOMON2 = 4 => "RS-FEC2",
))]
pub struct FecMode(pub u16);

/// A mask of the kinds of forward error correction at one speed. No public source names the bits.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct FecModes(pub u16);

/// A port's forward error correction (FEC). The attribute modifier is the port number.
///
/// It needs [`PortCapabilities2::PORT_INFO_EXTENDED`](super::PortCapabilities2::PORT_INFO_EXTENDED).
/// The HDR and NDR fields are where OpenSM has them; libibmad reads each from the wrong half of
/// its word.
#[doc(alias = "ib_port_info_ext_t")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct PortInfoExtended {
    /// Which of the other fields are valid.
    #[doc(alias("IB_PORT_EXT_CAPMASK_F", "cap_mask"))]
    pub capability_mask: PortExtendedCapabilities,
    /// The correction in use. It decides the shape of the port's extended-speed counters.
    #[doc(alias = "IB_PORT_EXT_FEC_MODE_ACTIVE_F")]
    #[ib(at = 32)]
    pub fec_mode_active: FecMode,
    /// The modes that the port is capable of at FDR.
    #[doc(alias = "IB_PORT_EXT_FDR_FEC_MODE_SUPPORTED_F")]
    #[ib(at = 48)]
    pub fdr_fec_mode_supported: FecModes,
    /// The modes that the link may use at FDR.
    #[doc(alias = "IB_PORT_EXT_FDR_FEC_MODE_ENABLED_F")]
    #[ib(at = 64)]
    pub fdr_fec_mode_enabled: FecModes,
    /// The modes that the port is capable of at EDR.
    #[doc(alias = "IB_PORT_EXT_EDR_FEC_MODE_SUPPORTED_F")]
    #[ib(at = 80)]
    pub edr_fec_mode_supported: FecModes,
    /// The modes that the link may use at EDR.
    #[doc(alias = "IB_PORT_EXT_EDR_FEC_MODE_ENABLED_F")]
    #[ib(at = 96)]
    pub edr_fec_mode_enabled: FecModes,
    /// The modes that the port is capable of at HDR.
    #[doc(alias = "IB_PORT_EXT_HDR_FEC_MODE_SUPPORTED_F")]
    #[ib(at = 112)]
    pub hdr_fec_mode_supported: FecModes,
    /// The modes that the link may use at HDR.
    #[doc(alias = "IB_PORT_EXT_HDR_FEC_MODE_ENABLED_F")]
    #[ib(at = 128)]
    pub hdr_fec_mode_enabled: FecModes,
    /// The modes that the port is capable of at NDR.
    #[doc(alias = "IB_PORT_EXT_NDR_FEC_MODE_SUPPORTED_F")]
    #[ib(at = 144)]
    pub ndr_fec_mode_supported: FecModes,
    /// The modes that the link may use at NDR.
    #[doc(alias = "IB_PORT_EXT_NDR_FEC_MODE_ENABLED_F")]
    #[ib(at = 160, reserved_after = 336)]
    pub ndr_fec_mode_enabled: FecModes,
}
