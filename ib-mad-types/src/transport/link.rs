use ib_layout::{IbLayout, IbValue};

use crate::{Gid, Lid, ServiceLevel, VirtualLane};

/// The local route header, which opens every data packet in a subnet.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 8)]
#[doc(alias("LRH", "ib_unpacked_lrh", "LocalRouteHeader"))]
#[non_exhaustive]
pub struct Lrh {
    /// The lane on this link. Subnet management uses lane 15.
    pub vl: VirtualLane,
    /// The link protocol's version, 0.
    #[ib(at = 4, bits = 4)]
    #[doc(alias = "LVer")]
    pub l_ver: u8,
    /// The service level, from which each hop picks a lane.
    #[ib(at = 8)]
    pub sl: ServiceLevel,
    /// What follows this header.
    #[ib(reserved_before = 2, at = 14)]
    pub lnh: LinkNextHeader,
    /// The destination port.
    #[ib(at = 16)]
    pub dlid: Lid,
    /// The length in 4-byte words, from this header to the end of the invariant CRC.
    #[ib(reserved_before = 5, at = 37, bits = 11)]
    #[doc(alias = "PktLen")]
    pub pkt_len: u16,
    /// The source port.
    #[ib(at = 48)]
    pub slid: Lid,
}

/// What follows an [`Lrh`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// An [`Rwh`].
    RAW = 0 => "Raw",
    /// An IPv6 packet that uses no InfiniBand transport.
    IPV6 = 1 => "IPv6",
    /// A [`Bth`](super::Bth).
    IBA_LOCAL = 2 => "IBA local",
    /// A [`Grh`], then a [`Bth`](super::Bth).
    IBA_GLOBAL = 3 => "IBA global",
))]
#[doc(alias = "LNH")]
pub struct LinkNextHeader(pub u8);

/// The global route header, for multicast and for packets that leave the subnet. It has the shape
/// of an IPv6 header.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 40)]
#[doc(alias("GRH", "ib_grh_t", "ibv_grh", "ib_unpacked_grh", "GlobalRouteHeader"))]
#[non_exhaustive]
pub struct Grh {
    /// The version, 6.
    #[ib(bits = 4)]
    #[doc(alias = "IPVer")]
    pub ip_ver: u8,
    /// The traffic class.
    #[ib(at = 4)]
    #[doc(alias = "TClass")]
    pub t_class: u8,
    /// Marks packets that routers must keep in order.
    #[ib(at = 12, bits = 20, hex)]
    #[doc(alias = "FlowLabel")]
    pub flow_label: u32,
    /// The length in bytes, from the end of this header to the end of the invariant CRC.
    #[ib(at = 32)]
    #[doc(alias = "PayLen")]
    pub pay_len: u16,
    /// What follows: [`Grh::NEXT_HEADER_BTH`] for InfiniBand transport.
    #[ib(at = 48, hex)]
    #[doc(alias = "NxtHdr")]
    pub nxt_hdr: u8,
    /// How many more routers the packet may cross.
    #[ib(at = 56)]
    #[doc(alias("HopLmt", "hop_limit"))]
    pub hop_lmt: u8,
    /// The source port.
    #[ib(at = 64)]
    #[doc(alias = "src_gid")]
    pub sgid: Gid,
    /// The destination port or multicast group.
    #[ib(at = 192)]
    #[doc(alias = "dest_gid")]
    pub dgid: Gid,
}

impl Grh {
    /// The `nxt_hdr` that announces a [`Bth`](super::Bth).
    pub const NEXT_HEADER_BTH: u8 = 0x1b;
}

/// The raw header, before a packet of some other protocol.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[doc(alias("RWH", "RawHeader"))]
#[non_exhaustive]
pub struct Rwh {
    /// The protocol, numbered as Ethernet does.
    #[ib(reserved_before = 16, at = 16, hex)]
    #[doc(alias = "EtherType")]
    pub ether_type: u16,
}

/// The link packet that grants credits, without its CRC. Only python-rdma has this layout.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct FlowControlPacket {
    /// The kind of flow control packet.
    pub op: FlowControlOp,
    /// The 64-byte blocks sent on the lane since the link came up, modulo 4096.
    #[ib(at = 4, bits = 12)]
    pub fctbs: u16,
    /// The lane that the counts are for.
    #[ib(at = 16)]
    pub vl: VirtualLane,
    /// The count of blocks up to which the other end may send, modulo 4096.
    #[ib(at = 20, bits = 12)]
    pub fccl: u16,
}

/// The kind of a [`FlowControlPacket`]. No public source names the values.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr))]
pub struct FlowControlOp(pub u8);
