use ib_layout::{IbLayout, IbValue};

use crate::common::MadHeader;

/// A whole device management MAD. Linux puts an RMPP header in the reserved bytes.
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[doc(alias("DevMgtMAD", "ib_dm_mad_t", "ib_dm_mad", "umad_dm_packet"))]
#[non_exhaustive]
pub struct DevMgtMad {
    /// The common header.
    #[ib(nested)]
    #[doc(alias = "MADHeader")]
    pub mad_header: MadHeader,
    /// The attribute.
    #[ib(reserved_before = 320, at = 512)]
    pub data: [u8; 192],
}

/// What this class means by the class-specific byte of a MAD's status.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    NO_CONTROLLER_RESPONSE = 1 << 0 => "I/O controller not responding",
    NO_SERVICE_ENTRIES = 1 << 1 => "No service entries",
    CONTROLLER_FAILURE = 1 << 7 => "I/O controller failure",
))]
pub struct DmStatus(pub u8);
