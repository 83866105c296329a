use ib_layout::{IbLayout, IbValue};

/// The link's flow control packets.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 12)]
#[non_exhaustive]
pub struct PortFlowCtlCounters {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// The counters that a Set clears.
    #[ib(at = 16)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: FlowCtlSelect,
    /// Flow control packets sent.
    #[ib(at = 32)]
    #[doc(alias("PortXmitFlowPkts", "IB_PC_PORT_XMIT_FLOW_PKTS_F"))]
    pub port_xmit_flow_pkts: u32,
    /// Flow control packets received.
    #[ib(at = 64)]
    #[doc(alias("PortRcvFlowPkts", "IB_PC_PORT_RCV_FLOW_PKTS_F"))]
    pub port_rcv_flow_pkts: u32,
}

/// Chooses counters of [`PortFlowCtlCounters`] to clear. Each flag has its counter's name.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    PORT_XMIT_FLOW_PKTS = 1 << 0 => "PortXmitFlowPkts",
    PORT_RCV_FLOW_PKTS = 1 << 1 => "PortRcvFlowPkts",
))]
pub struct FlowCtlSelect(pub u16);

/// Flow control updates that did not come in time, by virtual lane.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 8)]
#[doc(alias = "PortVLXmitFlowCtlUpdateErrors")]
#[non_exhaustive]
pub struct PortVlXmitFlowCtlUpdateErrors {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// Bit `i` makes a Set clear the counter of virtual lane `i`.
    #[ib(at = 16, hex)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: u16,
    /// Missed updates on each lane. A counter stops at 3.
    #[ib(at = 32, bits = 2)]
    #[doc(alias(
        "PortVLXmitFlowCtlUpdateErrors",
        "IB_PC_PORT_VL_XMIT_FLOW_CTL_UPDATE_ERRORS0_F"
    ))]
    pub port_vl_xmit_flow_ctl_update_errors: [u8; 16],
}

/// Time spent waiting to send, by virtual lane.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 36)]
#[doc(alias = "PortVLXmitWaitCounters")]
#[non_exhaustive]
pub struct PortVlXmitWaitCounters {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// Bit `i` makes a Set clear the counter of virtual lane `i`.
    #[ib(at = 16, hex)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: u16,
    /// Ticks in which each lane had data to send and sent none.
    #[ib(at = 32)]
    #[doc(alias("PortVLXmitWait", "IB_PC_PORT_VL_XMIT_WAIT0_F"))]
    pub port_vl_xmit_wait: [u16; 16],
}
