use ib_layout::{IbLayout, IbValue};

use crate::transport::Opcode;

/// Traffic received with one transport opcode.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 12)]
#[non_exhaustive]
pub struct PortOpRcvCounters {
    /// The transport opcode to count. Only python-rdma has this field.
    #[doc(alias = "OpCode")]
    pub op_code: Opcode,
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// The counters that a Set clears.
    #[ib(at = 16)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: OpRcvSelect,
    /// Packets received with that opcode.
    #[ib(at = 32)]
    #[doc(alias("PortOpRcvPkts", "IB_PC_PORT_OP_RCV_PKTS_F"))]
    pub port_op_rcv_pkts: u32,
    /// Data received with that opcode, in 4-byte words.
    #[ib(at = 64)]
    #[doc(alias("PortOpRcvData", "IB_PC_PORT_OP_RCV_DATA_F"))]
    pub port_op_rcv_data: u32,
}

/// Chooses counters of [`PortOpRcvCounters`] to clear. Each flag has its counter's name.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    PORT_OP_RCV_PKTS = 1 << 0 => "PortOpRcvPkts",
    PORT_OP_RCV_DATA = 1 << 1 => "PortOpRcvData",
))]
pub struct OpRcvSelect(pub u16);

/// Packets received with one transport opcode, by virtual lane.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 36)]
#[doc(alias = "PortVLOpPackets")]
#[non_exhaustive]
pub struct PortVlOpPackets {
    /// The transport opcode to count. Only python-rdma has this field.
    #[doc(alias = "OpCode")]
    pub op_code: Opcode,
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// Bit `i` makes a Set clear the counter of virtual lane `i`.
    #[ib(at = 16, hex)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: u16,
    /// Packets with that opcode on each lane.
    #[ib(at = 32)]
    #[doc(alias("PortVLOpPackets", "IB_PC_PORT_VL_OP_PACKETS0_F"))]
    pub port_vl_op_packets: [u16; 16],
}

/// Data received with one transport opcode, by virtual lane.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 68)]
#[doc(alias = "PortVLOpData")]
#[non_exhaustive]
pub struct PortVlOpData {
    /// The transport opcode to count. Only python-rdma has this field.
    #[doc(alias = "OpCode")]
    pub op_code: Opcode,
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// Bit `i` makes a Set clear the counter of virtual lane `i`.
    #[ib(at = 16, hex)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: u16,
    /// Data with that opcode on each lane, in 4-byte words.
    #[ib(at = 32)]
    #[doc(alias("PortVLOpData", "IB_PC_PORT_VL_OP_DATA0_F"))]
    pub port_vl_op_data: [u32; 16],
}
