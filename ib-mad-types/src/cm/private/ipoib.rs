//! IPoIB's connected mode. The source is Linux's `ipoib.h`.

use ib_layout::IbLayout;

use crate::Qpn;

/// What either side of an IPoIB connection says of itself. Linux leaves it out of a REJ.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 8)]
#[doc(alias = "ipoib_cm_data")]
#[non_exhaustive]
pub struct IpoibConnect {
    /// The sender's datagram queue pair, which is part of its link address.
    #[ib(reserved_before = 8, at = 8)]
    pub qpn: Qpn,
    /// The largest packet that the sender can receive, in bytes.
    #[ib(at = 32)]
    pub receive_mtu: u32,
}
