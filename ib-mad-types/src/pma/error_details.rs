use ib_layout::{IbLayout, IbValue};

/// Receive and relay errors, by cause.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 16)]
#[non_exhaustive]
pub struct PortRcvErrorDetails {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// The counters that a Set clears.
    #[ib(at = 16)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: RcvErrorSelect,
    /// Packets with a physical error, such as a bad CRC.
    #[ib(at = 32)]
    #[doc(alias("PortLocalPhysicalErrors", "IB_PC_RCV_LOCAL_PHY_ERR_F"))]
    pub port_local_physical_errors: u16,
    /// Packets with a bad length, version or lane.
    #[ib(at = 48)]
    #[doc(alias("PortMalformedPacketErrors", "IB_PC_RCV_MALFORMED_PKT_ERR_F"))]
    pub port_malformed_packet_errors: u16,
    /// Packets dropped because the receive buffer was full.
    #[ib(at = 64)]
    #[doc(alias("PortBufferOverrunErrors", "IB_PC_RCV_BUF_OVR_ERR_F"))]
    pub port_buffer_overrun_errors: u16,
    /// Packets dropped because their destination LID had no route.
    #[ib(at = 80)]
    #[doc(alias("PortDLIDMappingErrors", "IB_PC_RCV_DLID_MAP_ERR_F"))]
    pub port_dlid_mapping_errors: u16,
    /// Packets dropped because their service level mapped to no usable lane.
    #[ib(at = 96)]
    #[doc(alias("PortVLMappingErrors", "IB_PC_RCV_VL_MAP_ERR_F"))]
    pub port_vl_mapping_errors: u16,
    /// Packets dropped because their route led back out of the same port.
    #[ib(at = 112)]
    #[doc(alias("PortLoopingErrors", "IB_PC_RCV_LOOPING_ERR_F"))]
    pub port_looping_errors: u16,
}

/// Chooses counters of [`PortRcvErrorDetails`] to clear. Each flag has its counter's name.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    PORT_LOCAL_PHYSICAL_ERRORS = 1 << 0 => "PortLocalPhysicalErrors",
    PORT_MALFORMED_PACKET_ERRORS = 1 << 1 => "PortMalformedPacketErrors",
    PORT_BUFFER_OVERRUN_ERRORS = 1 << 2 => "PortBufferOverrunErrors",
    PORT_DLID_MAPPING_ERRORS = 1 << 3 => "PortDLIDMappingErrors",
    PORT_VL_MAPPING_ERRORS = 1 << 4 => "PortVLMappingErrors",
    PORT_LOOPING_ERRORS = 1 << 5 => "PortLoopingErrors",
))]
pub struct RcvErrorSelect(pub u16);

/// Outgoing packets dropped, by cause.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 12)]
#[non_exhaustive]
pub struct PortXmitDiscardDetails {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// The counters that a Set clears.
    #[ib(at = 16)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: XmitDiscardSelect,
    /// Packets dropped because the port was not active.
    #[ib(at = 32)]
    #[doc(alias("PortInactiveDiscards", "IB_PC_XMT_INACT_DISC_F"))]
    pub port_inactive_discards: u16,
    /// Packets dropped because they were longer than the neighbor's MTU.
    #[ib(at = 48)]
    #[doc(alias("PortNeighborMTUDiscards", "IB_PC_XMT_NEIGH_MTU_DISC_F"))]
    pub port_neighbor_mtu_discards: u16,
    /// Packets dropped after too long in the switch.
    #[ib(at = 64)]
    #[doc(alias("PortSwLifetimeLimitDiscards", "IB_PC_XMT_SW_LIFE_DISC_F"))]
    pub port_sw_lifetime_limit_discards: u16,
    /// Packets dropped after too long at the head of a queue.
    #[ib(at = 80)]
    #[doc(alias("PortSwHOQLifetimeLimitDiscards", "IB_PC_XMT_SW_HOL_DISC_F"))]
    pub port_sw_hoq_lifetime_limit_discards: u16,
}

/// Chooses counters of [`PortXmitDiscardDetails`] to clear. Each flag has its counter's name.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    PORT_INACTIVE_DISCARDS = 1 << 0 => "PortInactiveDiscards",
    PORT_NEIGHBOR_MTU_DISCARDS = 1 << 1 => "PortNeighborMTUDiscards",
    PORT_SW_LIFETIME_LIMIT_DISCARDS = 1 << 2 => "PortSwLifetimeLimitDiscards",
    PORT_SW_HOQ_LIFETIME_LIMIT_DISCARDS = 1 << 3 => "PortSwHOQLifetimeLimitDiscards",
))]
pub struct XmitDiscardSelect(pub u16);
