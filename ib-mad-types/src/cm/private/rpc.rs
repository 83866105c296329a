//! RPC-over-RDMA, which carries NFS. The source is Linux's `rpc_rdma.h`, which follows RFC 8797.

use ib_layout::{IbLayout, IbValue};

/// What either side of RPC-over-RDMA sends in a REQ or a REP.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 8)]
#[doc(alias = "rpcrdma_connect_private")]
#[non_exhaustive]
pub struct RpcRdmaConnect {
    /// Marks the protocol.
    #[ib(hex, fixed = 0xf6ab_0e18)]
    pub magic: u32,
    /// The version of this layout.
    #[ib(at = 32, fixed = 1)]
    pub version: u8,
    /// Whether the sender supports Send with Invalidate.
    #[ib(reserved_before = 7, at = 47)]
    pub remote_invalidation: bool,
    /// The largest message that the sender sends.
    #[ib(at = 48)]
    pub send_size: RpcRdmaSize,
    /// The largest message that it can receive.
    #[ib(at = 56)]
    pub receive_size: RpcRdmaSize,
}

/// A size in KiB, less one.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr))]
pub struct RpcRdmaSize(pub u8);

impl RpcRdmaSize {
    /// The size in bytes.
    pub const fn bytes(self) -> u32 {
        (self.0 as u32 + 1) * 1024
    }
}
