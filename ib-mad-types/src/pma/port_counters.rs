use ib_layout::{IbLayout, IbValue};

/// The error and traffic counters that every port has.
///
/// The data counters fill in seconds on a fast link. Read traffic from
/// [`PortCountersExtended`](super::PortCountersExtended) where the agent has it.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 44)]
#[doc(alias("ib_port_counters_t", "ib_pma_portcounters"))]
#[non_exhaustive]
pub struct PortCounters {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// The counters that a Set clears.
    #[ib(at = 16)]
    #[doc(alias("CounterSelect", "IB_PC_COUNTER_SELECT_F"))]
    pub counter_select: CounterSelect,
    /// Minor errors seen on any physical lane.
    #[ib(at = 32)]
    #[doc(alias("SymbolErrorCounter", "IB_PC_ERR_SYM_F", "symbol_err_cnt"))]
    pub symbol_error_counter: u16,
    /// Times the link retrained after an error and stayed up.
    #[ib(at = 48)]
    #[doc(alias(
        "LinkErrorRecoveryCounter",
        "IB_PC_LINK_RECOVERS_F",
        "link_err_recover"
    ))]
    pub link_error_recovery_counter: u8,
    /// Times retraining failed and the link went down.
    #[ib(at = 56)]
    #[doc(alias("LinkDownedCounter", "IB_PC_LINK_DOWNED_F"))]
    pub link_downed_counter: u8,
    /// Packets received with an error.
    #[ib(at = 64)]
    #[doc(alias("PortRcvErrors", "IB_PC_ERR_RCV_F"))]
    pub port_rcv_errors: u16,
    /// Packets received that an earlier hop had marked as bad.
    #[ib(at = 80)]
    #[doc(alias(
        "PortRcvRemotePhysicalErrors",
        "IB_PC_ERR_PHYSRCV_F",
        "rcv_rem_phys_err"
    ))]
    pub port_rcv_remote_physical_errors: u16,
    /// Packets received that the switch could not forward.
    #[ib(at = 96)]
    #[doc(alias("PortRcvSwitchRelayErrors", "IB_PC_ERR_SWITCH_REL_F"))]
    pub port_rcv_switch_relay_errors: u16,
    /// Outgoing packets dropped because the port was down or congested.
    #[ib(at = 112)]
    #[doc(alias("PortXmitDiscards", "IB_PC_XMT_DISCARDS_F"))]
    pub port_xmit_discards: u16,
    /// Outgoing packets that partition enforcement or raw filtering held back.
    #[ib(at = 128)]
    #[doc(alias("PortXmitConstraintErrors", "IB_PC_ERR_XMTCONSTR_F"))]
    pub port_xmit_constraint_errors: u8,
    /// Incoming packets that partition enforcement or raw filtering dropped.
    #[ib(at = 136)]
    #[doc(alias("PortRcvConstraintErrors", "IB_PC_ERR_RCVCONSTR_F"))]
    pub port_rcv_constraint_errors: u8,
    /// More counters that a Set clears.
    #[ib(at = 144)]
    #[doc(alias("CounterSelect2", "IB_PC_COUNTER_SELECT2_F"))]
    pub counter_select2: CounterSelect2,
    /// Times physical errors passed the threshold in PortInfo's LocalPhyErrors.
    #[ib(at = 152, bits = 4)]
    #[doc(alias("LocalLinkIntegrityErrors", "IB_PC_ERR_LOCALINTEG_F"))]
    pub local_link_integrity_errors: u8,
    /// Times buffer overruns passed the threshold in PortInfo's OverrunErrors.
    #[ib(at = 156, bits = 4)]
    #[doc(alias("ExcessiveBufferOverrunErrors", "IB_PC_ERR_EXCESS_OVR_F"))]
    pub excessive_buffer_overrun_errors: u8,
    /// General management packets dropped for want of a buffer. Placed as OpenSM has it: libibmad
    /// reads VL15Dropped in its stead.
    #[ib(at = 160)]
    #[doc(alias("QP1Dropped", "IB_PC_QP1_DROP_F"))]
    pub qp1_dropped: u16,
    /// Subnet management packets dropped for want of a buffer.
    #[ib(at = 176)]
    #[doc(alias("VL15Dropped", "IB_PC_VL15_DROPPED_F"))]
    pub vl15_dropped: u16,
    /// Data sent, in 4-byte words whatever the link width.
    #[ib(at = 192)]
    #[doc(alias("PortXmitData", "IB_PC_XMT_BYTES_F"))]
    pub port_xmit_data: u32,
    /// Data received, in 4-byte words whatever the link width.
    #[ib(at = 224)]
    #[doc(alias("PortRcvData", "IB_PC_RCV_BYTES_F"))]
    pub port_rcv_data: u32,
    /// Packets sent.
    #[ib(at = 256)]
    #[doc(alias("PortXmitPkts", "IB_PC_XMT_PKTS_F"))]
    pub port_xmit_pkts: u32,
    /// Packets received.
    #[ib(at = 288)]
    #[doc(alias("PortRcvPkts", "IB_PC_RCV_PKTS_F"))]
    pub port_rcv_pkts: u32,
    /// Ticks in which the port had data to send and sent none.
    #[ib(at = 320)]
    #[doc(alias("PortXmitWait", "IB_PC_XMT_WAIT_F"))]
    pub port_xmit_wait: u32,
}

/// Chooses counters of [`PortCounters`] to clear. Each flag has its counter's name.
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
    PORT_XMIT_DATA = 1 << 12 => "PortXmitData",
    PORT_RCV_DATA = 1 << 13 => "PortRcvData",
    PORT_XMIT_PKTS = 1 << 14 => "PortXmitPkts",
    PORT_RCV_PKTS = 1 << 15 => "PortRcvPkts",
))]
pub struct CounterSelect(pub u16);

impl CounterSelect {
    /// The four data and packet counters.
    pub const TRAFFIC: Self = Self::PORT_XMIT_DATA
        .union(Self::PORT_RCV_DATA)
        .union(Self::PORT_XMIT_PKTS)
        .union(Self::PORT_RCV_PKTS);
    /// The twelve error counters.
    pub const ERRORS: Self = Self::ALL.difference(Self::TRAFFIC);
    /// All sixteen counters.
    pub const ALL: Self = Self(u16::MAX);
}

/// Chooses the later counters of [`PortCounters`] to clear. Each flag has its counter's name.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    PORT_XMIT_WAIT = 1 << 0 => "PortXmitWait",
    QP1_DROPPED = 1 << 1 => "QP1Dropped",
))]
pub struct CounterSelect2(pub u8);
