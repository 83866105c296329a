use ib_layout::{IbLayout, IbValue};

/// A port's counters at 64 bits.
///
/// The error counters, and all else from byte 72, need
/// [`Capabilities2::ADDITIONAL_PORT_COUNTERS_EXTENDED`](super::Capabilities2::ADDITIONAL_PORT_COUNTERS_EXTENDED).
/// Linux, Wireshark and python-rdma end the attribute there.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 184)]
#[doc(alias("ib_port_counters_ext_t", "ib_pma_portcounters_ext"))]
#[non_exhaustive]
pub struct PortCountersExtended {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_EXT_PORT_SELECT_F"))]
    pub port_select: u8,
    /// The counters that a Set clears.
    #[ib(at = 16)]
    #[doc(alias("CounterSelect", "IB_PC_EXT_COUNTER_SELECT_F"))]
    pub counter_select: ExtendedCounterSelect,
    /// The counters from byte 72 on that a Set clears.
    #[ib(at = 32)]
    #[doc(alias("CounterSelect2", "IB_PC_EXT_COUNTER_SELECT2_F"))]
    pub counter_select2: ExtendedCounterSelect2,
    /// Data sent, in 4-byte words whatever the link width.
    #[ib(at = 64)]
    #[doc(alias("PortXmitData", "IB_PC_EXT_XMT_BYTES_F"))]
    pub port_xmit_data: u64,
    /// Data received, in 4-byte words whatever the link width.
    #[ib(at = 128)]
    #[doc(alias("PortRcvData", "IB_PC_EXT_RCV_BYTES_F"))]
    pub port_rcv_data: u64,
    /// Packets sent.
    #[ib(at = 192)]
    #[doc(alias("PortXmitPkts", "IB_PC_EXT_XMT_PKTS_F"))]
    pub port_xmit_pkts: u64,
    /// Packets received.
    #[ib(at = 256)]
    #[doc(alias("PortRcvPkts", "IB_PC_EXT_RCV_PKTS_F"))]
    pub port_rcv_pkts: u64,
    /// Unicast packets sent.
    #[ib(at = 320)]
    #[doc(alias("PortUnicastXmitPkts", "IB_PC_EXT_XMT_UPKTS_F"))]
    pub port_unicast_xmit_pkts: u64,
    /// Unicast packets received.
    #[ib(at = 384)]
    #[doc(alias("PortUnicastRcvPkts", "IB_PC_EXT_RCV_UPKTS_F"))]
    pub port_unicast_rcv_pkts: u64,
    /// Multicast packets sent.
    #[ib(at = 448)]
    #[doc(alias("PortMulticastXmitPkts", "IB_PC_EXT_XMT_MPKTS_F"))]
    pub port_multicast_xmit_pkts: u64,
    /// Multicast packets received.
    #[ib(at = 512)]
    #[doc(alias("PortMulticastRcvPkts", "IB_PC_EXT_RCV_MPKTS_F"))]
    pub port_multicast_rcv_pkts: u64,
    /// Minor errors seen on any physical lane.
    #[ib(at = 576)]
    #[doc(alias("SymbolErrorCounter", "IB_PC_EXT_ERR_SYM_F", "symbol_err_cnt"))]
    pub symbol_error_counter: u64,
    /// Times the link retrained after an error and stayed up.
    #[ib(at = 640)]
    #[doc(alias(
        "LinkErrorRecoveryCounter",
        "IB_PC_EXT_LINK_RECOVERS_F",
        "link_err_recover"
    ))]
    pub link_error_recovery_counter: u64,
    /// Times retraining failed and the link went down.
    #[ib(at = 704)]
    #[doc(alias("LinkDownedCounter", "IB_PC_EXT_LINK_DOWNED_F"))]
    pub link_downed_counter: u64,
    /// Packets received with an error.
    #[ib(at = 768)]
    #[doc(alias("PortRcvErrors", "IB_PC_EXT_ERR_RCV_F"))]
    pub port_rcv_errors: u64,
    /// Packets received that an earlier hop had marked as bad.
    #[ib(at = 832)]
    #[doc(alias(
        "PortRcvRemotePhysicalErrors",
        "IB_PC_EXT_ERR_PHYSRCV_F",
        "rcv_rem_phys_err"
    ))]
    pub port_rcv_remote_physical_errors: u64,
    /// Packets received that the switch could not forward.
    #[ib(at = 896)]
    #[doc(alias("PortRcvSwitchRelayErrors", "IB_PC_EXT_ERR_SWITCH_REL_F"))]
    pub port_rcv_switch_relay_errors: u64,
    /// Outgoing packets dropped because the port was down or congested.
    #[ib(at = 960)]
    #[doc(alias("PortXmitDiscards", "IB_PC_EXT_XMT_DISCARDS_F"))]
    pub port_xmit_discards: u64,
    /// Outgoing packets that partition enforcement or raw filtering held back.
    #[ib(at = 1024)]
    #[doc(alias("PortXmitConstraintErrors", "IB_PC_EXT_ERR_XMTCONSTR_F"))]
    pub port_xmit_constraint_errors: u64,
    /// Incoming packets that partition enforcement or raw filtering dropped.
    #[ib(at = 1088)]
    #[doc(alias("PortRcvConstraintErrors", "IB_PC_EXT_ERR_RCVCONSTR_F"))]
    pub port_rcv_constraint_errors: u64,
    /// Times physical errors passed the threshold in PortInfo's LocalPhyErrors.
    #[ib(at = 1152)]
    #[doc(alias("LocalLinkIntegrityErrors", "IB_PC_EXT_ERR_LOCALINTEG_F"))]
    pub local_link_integrity_errors: u64,
    /// Times buffer overruns passed the threshold in PortInfo's OverrunErrors.
    #[ib(at = 1216)]
    #[doc(alias("ExcessiveBufferOverrunErrors", "IB_PC_EXT_ERR_EXCESS_OVR_F"))]
    pub excessive_buffer_overrun_errors: u64,
    /// Subnet management packets dropped for want of a buffer.
    #[ib(at = 1280)]
    #[doc(alias("VL15Dropped", "IB_PC_EXT_VL15_DROPPED_F"))]
    pub vl15_dropped: u64,
    /// Ticks in which the port had data to send and sent none.
    #[ib(at = 1344)]
    #[doc(alias("PortXmitWait", "IB_PC_EXT_XMT_WAIT_F"))]
    pub port_xmit_wait: u64,
    /// General management packets dropped for want of a buffer.
    #[ib(at = 1408)]
    #[doc(alias("QP1Dropped", "IB_PC_EXT_QP1_DROP_F"))]
    pub qp1_dropped: u64,
}

/// Chooses traffic counters of [`PortCountersExtended`] to clear. Each flag has its counter's name.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    PORT_XMIT_DATA = 1 << 0 => "PortXmitData",
    PORT_RCV_DATA = 1 << 1 => "PortRcvData",
    PORT_XMIT_PKTS = 1 << 2 => "PortXmitPkts",
    PORT_RCV_PKTS = 1 << 3 => "PortRcvPkts",
    PORT_UNICAST_XMIT_PKTS = 1 << 4 => "PortUnicastXmitPkts",
    PORT_UNICAST_RCV_PKTS = 1 << 5 => "PortUnicastRcvPkts",
    PORT_MULTICAST_XMIT_PKTS = 1 << 6 => "PortMulticastXmitPkts",
    PORT_MULTICAST_RCV_PKTS = 1 << 7 => "PortMulticastRcvPkts",
))]
pub struct ExtendedCounterSelect(pub u16);

impl ExtendedCounterSelect {
    /// All eight counters.
    pub const ALL: Self = Self(0xff);
}

/// Chooses the later counters of [`PortCountersExtended`] to clear. Each flag has its counter's
/// name.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    SYMBOL_ERROR_COUNTER = 1 << 0 => "SymbolErrorCounter",
    LINK_ERROR_RECOVERY_COUNTER = 1 << 1 => "LinkErrorRecoveryCounter",
    LINK_DOWNED_COUNTER = 1 << 2 => "LinkDownedCounter",
    PORT_RCV_ERRORS = 1 << 3 => "PortRcvErrors",
    PORT_RCV_REMOTE_PHYSICAL_ERRORS = 1 << 4 => "PortRcvRemotePhysicalErrors",
    PORT_RCV_SWITCH_RELAY_ERRORS = 1 << 5 => "PortRcvSwitchRelayErrors",
    PORT_XMIT_DISCARDS = 1 << 6 => "PortXmitDiscards",
    PORT_XMIT_CONSTRAINT_ERRORS = 1 << 7 => "PortXmitConstraintErrors",
    PORT_RCV_CONSTRAINT_ERRORS = 1 << 8 => "PortRcvConstraintErrors",
    LOCAL_LINK_INTEGRITY_ERRORS = 1 << 9 => "LocalLinkIntegrityErrors",
    EXCESSIVE_BUFFER_OVERRUN_ERRORS = 1 << 10 => "ExcessiveBufferOverrunErrors",
    VL15_DROPPED = 1 << 11 => "VL15Dropped",
    PORT_XMIT_WAIT = 1 << 12 => "PortXmitWait",
    QP1_DROPPED = 1 << 13 => "QP1Dropped",
))]
pub struct ExtendedCounterSelect2(pub u32);

impl ExtendedCounterSelect2 {
    /// The twelve error counters that [`CounterSelect::ERRORS`](super::CounterSelect::ERRORS) has.
    pub const ERRORS: Self = Self(0xfff);
}
