//! iSCSI over RDMA. The source is Linux's `iser.h`.

use ib_layout::IbLayout;

/// What an iSER initiator cannot do, in a REQ, or what the target will not use, in a REP.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[doc(alias = "iser_cm_hdr")]
#[non_exhaustive]
pub struct IserConnect {
    /// Rules out memory regions whose addresses count from zero.
    pub no_zero_based_addresses: bool,
    /// Rules out Send with Invalidate.
    #[ib(at = 1, reserved_after = 30)]
    pub no_send_with_invalidate: bool,
}
