use ib_layout::{IbLayout, IbValue};

use crate::ManagementKey;
use crate::common::MadHeader;

/// A whole baseboard management MAD.
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[doc(alias = "BaseboardMAD")]
#[non_exhaustive]
pub struct BaseboardMad {
    /// The common header.
    #[ib(nested)]
    #[doc(alias = "MADHeader")]
    pub mad_header: MadHeader,
    /// The key that authorizes the request.
    #[ib(at = 192)]
    pub b_key: ManagementKey,
    /// The attribute.
    #[ib(reserved_before = 256, at = 512)]
    #[doc(alias = "IB_GS_DATA_F")]
    pub data: [u8; 192],
}

/// The bits that this class adds to ClassPortInfo's CapabilityMask.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// The module has a management link to its chassis.
    IB_ML = 1 << 8 => "IsIBMLSupported",
    /// The B_Key survives a loss of power.
    B_KEY_NVRAM = 1 << 9 => "IsBKeyNVRAM",
))]
pub struct Capabilities(pub u16);

/// The key that guards baseboard management. Only opa-ff has all of this layout.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 14)]
#[doc(alias = "BKEY_INFO")]
#[non_exhaustive]
pub struct BKeyInfo {
    /// The key. Zero turns the check off. ibutils gives it 32 bits.
    pub b_key: ManagementKey,
    /// Reading the key needs the key.
    #[ib(at = 64)]
    #[doc(alias = "B_KeyProtectBit")]
    pub b_key_protect_bit: bool,
    /// Seconds after a violation until the protection lapses. Zero is never.
    #[ib(reserved_before = 15, at = 80)]
    #[doc(alias = "B_KeyLeasePeriod")]
    pub b_key_lease_period: u16,
    /// MADs received with a wrong key, or 0xffff if they are not counted.
    #[ib(at = 96)]
    #[doc(alias = "B_KeyViolations")]
    pub b_key_violations: u16,
}
