use ib_layout::{IbLayout, IbValue};

use crate::ManagementKey;
use crate::common::MadHeader;

/// A whole congestion control MAD.
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[doc(alias("CongestionControlMAD", "ib_cc_mad_t"))]
#[non_exhaustive]
pub struct CongestionControlMad {
    /// The common header.
    #[ib(nested)]
    #[doc(alias = "MADHeader")]
    pub mad_header: MadHeader,
    /// The key that authorizes the request.
    #[ib(at = 192)]
    #[doc(alias = "IB_CC_CCKEY_F")]
    pub cc_key: ManagementKey,
    /// The start of a congestion log, which runs on into `mgt_data`. No other attribute uses it.
    #[ib(at = 256)]
    #[doc(alias = "LogData")]
    pub log_data: [u8; 32],
    /// The attribute.
    #[ib(at = 512)]
    #[doc(alias = "MgtData")]
    pub mgt_data: [u8; 192],
}

/// The bits that this class adds to ClassPortInfo's CapabilityMask.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// The switch's enhanced port 0 takes part in congestion control.
    ENHANCED_PORT0 = 1 << 8 => "EnhancedPort0CC",
))]
pub struct Capabilities(pub u16);
