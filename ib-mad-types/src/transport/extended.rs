use ib_layout::{IbLayout, IbValue};

use crate::{QKey, Qpn};

/// The reliable datagram extended transport header.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[doc(alias = "RDETH")]
#[non_exhaustive]
pub struct Rdeth {
    /// The destination's end-to-end context.
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias = "EECnxt")]
    pub ee_cnxt: Eecn,
}

/// The datagram extended transport header.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 8)]
#[doc(alias("DETH", "ib_unpacked_deth"))]
#[non_exhaustive]
pub struct Deth {
    /// The key that the destination queue pair demands.
    pub q_key: QKey,
    /// The sender's queue pair, to which a reply goes.
    #[ib(reserved_before = 8, at = 40)]
    #[doc(alias = "SrcQP")]
    pub src_qp: Qpn,
}

/// The RDMA extended transport header.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 16)]
#[doc(alias("RETH", "ib_reth"))]
#[non_exhaustive]
pub struct Reth {
    /// The virtual address at which the transfer starts.
    #[ib(hex)]
    pub va: u64,
    /// The key to that memory.
    #[ib(at = 64)]
    pub r_key: RKey,
    /// The length of the whole transfer in bytes.
    #[ib(at = 96)]
    #[doc(alias = "DMALen")]
    pub dma_len: u32,
}

/// The extended transport header of an atomic request.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 28)]
#[doc(alias("AtomicETH", "ib_atomic_eth"))]
#[non_exhaustive]
pub struct AtomicEth {
    /// The virtual address of the 8 bytes to work on.
    #[ib(hex)]
    pub va: u64,
    /// The key to that memory.
    #[ib(at = 64)]
    pub r_key: RKey,
    /// The value to store, or to add.
    #[ib(at = 96, hex)]
    #[doc(alias = "SwapDt")]
    pub swap_dt: u64,
    /// The value that a compare-and-swap expects to find.
    #[ib(at = 160, hex)]
    #[doc(alias = "CmpDt")]
    pub cmp_dt: u64,
}

/// The extended transport header of the reply to an atomic request.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 8)]
#[doc(alias = "AtomicAckETH")]
#[non_exhaustive]
pub struct AtomicAckEth {
    /// What the memory held before the operation.
    #[ib(hex)]
    #[doc(alias = "OrigRemDt")]
    pub orig_rem_dt: u64,
}

/// The immediate data header.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct ImmDt {
    /// A value handed to the receiver with its completion.
    #[ib(hex)]
    #[doc(alias = "ImmediateData")]
    pub immediate_data: u32,
}

/// The invalidate extended transport header.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[doc(alias = "IETH")]
#[non_exhaustive]
pub struct Ieth {
    /// The key that the receiver is to make invalid.
    pub r_key: RKey,
}

/// The extended transport header of a request on an extended reliable connection.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[doc(alias = "XRCETH")]
#[non_exhaustive]
pub struct Xrceth {
    /// The number of the shared receive queue that the request is for.
    #[ib(reserved_before = 8, at = 8, bits = 24, hex)]
    #[doc(alias("XRCSRQ", "srqn"))]
    pub xrc_srq: u32,
}

/// The extended transport header of a flush, as Linux's software RoCE driver has it.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[doc(alias = "FETH")]
#[non_exhaustive]
pub struct Feth {
    /// How much of the memory region is to be flushed.
    #[ib(reserved_before = 26, at = 26, bits = 2)]
    #[doc(alias = "SEL")]
    pub selectivity_level: u8,
    /// How far the data must have got when the flush is answered.
    #[ib(at = 28, bits = 4, hex)]
    #[doc(alias = "PLT")]
    pub placement_type: u8,
}

/// The key that opens a memory region to a remote peer.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
#[doc(alias("R_Key", "rkey"))]
pub struct RKey(pub u32);

/// The number of an end-to-end context, which carries the reliable datagrams between two adapters.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 24, hex, impl(Debug, Display, FromStr))]
#[doc(alias = "EECN")]
pub struct Eecn(pub u32);
