use ib_layout::IbLayout;

/// Data sent, by service level.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 68)]
#[doc(alias("PortXmitDataSL", "ib_port_xmit_data_sl_t"))]
#[non_exhaustive]
pub struct PortXmitDataSl {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// Bit `i` makes a Set clear the counter of service level `i`.
    #[ib(at = 16, hex)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: u16,
    /// Data sent on each service level, in 4-byte words.
    #[ib(at = 32)]
    #[doc(alias("PortXmitDataSL", "IB_PC_XMT_DATA_SL0_F"))]
    pub port_xmit_data_sl: [u32; 16],
}

/// Data received, by service level.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 68)]
#[doc(alias("PortRcvDataSL", "ib_port_rcv_data_sl_t"))]
#[non_exhaustive]
pub struct PortRcvDataSl {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// Bit `i` makes a Set clear the counter of service level `i`.
    #[ib(at = 16, hex)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: u16,
    /// Data received on each service level, in 4-byte words.
    #[ib(at = 32)]
    #[doc(alias("PortRcvDataSL", "IB_PC_RCV_DATA_SL0_F"))]
    pub port_rcv_data_sl: [u32; 16],
}
