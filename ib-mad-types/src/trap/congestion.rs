use ib_layout::IbLayout;

use crate::common::{AttributeId, Method};
use crate::{Gid, Lid, ManagementKey, Qpn};

/// Trap 0 of congestion control: a request had the wrong CC_Key.
///
/// This is OpenSM's layout. Linux's qib driver agrees up to the attribute id, but its whole does
/// not fit in a notice.
#[doc(alias("CCTrap0", "ntc_cckey_0"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct CcTrap0 {
    /// The LID that the request came from.
    #[doc(alias = "slid")]
    pub source_lid: Lid,
    /// The request's method.
    #[ib(at = 16)]
    pub method: Method,
    /// The request's attribute.
    #[ib(reserved_before = 8, at = 32)]
    pub attribute_id: AttributeId,
    /// The request's attribute modifier.
    #[ib(reserved_before = 16, at = 64, hex)]
    pub attribute_modifier: u32,
    /// The queue pair that sent it.
    #[ib(reserved_before = 8, at = 104)]
    pub qp: Qpn,
    /// The key that was tried.
    #[doc(alias = "CC_Key")]
    #[ib(at = 128)]
    pub cc_key: ManagementKey,
    /// The GID that it came from, or zero if it had no global route header.
    #[ib(at = 192, reserved_after = 112)]
    pub source_gid: Gid,
}
