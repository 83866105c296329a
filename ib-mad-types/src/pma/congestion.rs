use ib_layout::{IbLayout, IbValue};

/// Congestion at a switch port, by virtual lane.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 36)]
#[doc(alias = "SwPortVLCongestion")]
#[non_exhaustive]
pub struct SwPortVlCongestion {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// Bit `i` makes a Set clear the counter of virtual lane `i`.
    #[ib(at = 16, hex)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: u16,
    /// Outgoing packets that congestion made the switch drop on each lane.
    #[ib(at = 32)]
    #[doc(alias("SWPortVLCongestion", "IB_PC_SW_PORT_VL_CONGESTION0_F"))]
    pub sw_port_vl_congestion: [u16; 16],
}

/// Congestion notifications received. Only libibmad has this layout.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 12)]
#[non_exhaustive]
pub struct PortRcvConCtrl {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// The counters that a Set clears.
    #[ib(at = 16)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: ConCtrlSelect,
    /// Packets received with the forward notification bit set.
    #[ib(at = 32)]
    #[doc(alias("PortPktRcvFECN", "IB_PC_RCV_CON_CTRL_PKT_RCV_FECN_F"))]
    pub port_pkt_rcv_fecn: u32,
    /// Packets received with the backward notification bit set.
    #[ib(at = 64)]
    #[doc(alias("PortPktRcvBECN", "IB_PC_RCV_CON_CTRL_PKT_RCV_BECN_F"))]
    pub port_pkt_rcv_becn: u32,
}

/// Time that a port spent congested. Only libibmad has this layout.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 8)]
#[non_exhaustive]
pub struct PortXmitConCtrl {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// The counters that a Set clears.
    #[ib(at = 16)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: ConCtrlSelect,
    /// Ticks spent in the congested state.
    #[ib(at = 32)]
    #[doc(alias("PortXmitTimeCong", "IB_PC_XMIT_CON_CTRL_TIME_CONG_F"))]
    pub port_xmit_time_cong: u32,
}

/// Chooses counters of [`PortRcvConCtrl`] or [`PortXmitConCtrl`] to clear. No public source names
/// the bits; `perfquery` sets them all.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct ConCtrlSelect(pub u16);

/// Forward congestion notifications received, by service level. Only libibmad has this layout.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 68)]
#[doc(alias = "PortSLRcvFECN")]
#[non_exhaustive]
pub struct PortSlRcvFecn {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// Bit `i` makes a Set clear the counter of service level `i`.
    #[ib(at = 16, hex)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: u16,
    /// Marked packets on each service level.
    #[ib(at = 32)]
    #[doc(alias("PortSLRcvFECN", "IB_PC_SL_RCV_FECN0_F"))]
    pub port_sl_rcv_fecn: [u32; 16],
}

/// Backward congestion notifications received, by service level. Only libibmad has this layout.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 68)]
#[doc(alias = "PortSLRcvBECN")]
#[non_exhaustive]
pub struct PortSlRcvBecn {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// Bit `i` makes a Set clear the counter of service level `i`.
    #[ib(at = 16, hex)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: u16,
    /// Marked packets on each service level.
    #[ib(at = 32)]
    #[doc(alias("PortSLRcvBECN", "IB_PC_SL_RCV_BECN0_F"))]
    pub port_sl_rcv_becn: [u32; 16],
}

/// Time spent congested, by virtual lane. Only libibmad has this layout.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[doc(alias = "PortVLXmitTimeCong")]
#[non_exhaustive]
pub struct PortVlXmitTimeCong {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// Bit `i` makes a Set clear the counter of virtual lane `i`.
    #[ib(at = 16, hex)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: u16,
    /// Ticks that each of lanes 0 to 14 spent in the congested state.
    #[ib(at = 32)]
    #[doc(alias("PortVLXmitTimeCong", "IB_PC_VL_XMIT_TIME_CONG0_F"))]
    pub port_vl_xmit_time_cong: [u32; 15],
}
