use ib_layout::IbLayout;

/// The counters of [`PortCounters`](crate::pma::PortCounters), at their usual widths.
///
/// Later versions of mstflint add `qp1_dropped` (16 bits at 128), which is reserved here.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[non_exhaustive]
pub struct PpcntPortCounters {
    /// Minor errors on the lanes.
    #[ib(at = 0)]
    pub symbol_error_counter: u16,
    /// Times that the link recovered by training again.
    #[ib(at = 16)]
    pub link_error_recovery_counter: u8,
    /// Times that recovery failed and the link went down.
    #[ib(at = 24)]
    pub link_downed_counter: u8,
    /// Packets received with an error.
    #[ib(at = 32)]
    pub port_rcv_errors: u16,
    /// Packets that an earlier hop had marked as bad.
    #[ib(at = 48)]
    pub port_rcv_remote_physical_errors: u16,
    /// Packets that the switch could not forward.
    #[ib(at = 64)]
    pub port_rcv_switch_relay_errors: u16,
    /// Outgoing packets dropped.
    #[ib(at = 80)]
    pub port_xmit_discards: u16,
    /// Outgoing packets that a filter or partition check stopped.
    #[ib(at = 96)]
    pub port_xmit_constraint_errors: u8,
    /// Incoming packets that a filter or partition check stopped.
    #[ib(at = 104)]
    pub port_rcv_constraint_errors: u8,
    /// Times that physical errors passed their threshold.
    #[ib(reserved_before = 8, at = 120, bits = 4)]
    pub local_link_integrity_errors: u8,
    /// Times that buffer overruns passed their threshold.
    #[ib(at = 124, bits = 4)]
    pub excessive_buffer_overrun_errors: u8,
    /// Subnet management packets dropped for lack of room.
    #[ib(reserved_before = 16, at = 144)]
    pub vl15_dropped: u16,
    /// Data sent, in units of 4 bytes.
    #[ib(at = 160)]
    pub port_xmit_data: u32,
    /// Data received, in units of 4 bytes.
    #[ib(at = 192)]
    pub port_rcv_data: u32,
    /// Packets sent.
    #[ib(at = 224)]
    pub port_xmit_pkts: u32,
    /// Packets received.
    #[ib(at = 256)]
    pub port_rcv_pkts: u32,
    /// Ticks in which the port had data and could send none.
    #[ib(at = 288, reserved_after = 1664)]
    pub port_xmit_wait: u32,
}

/// The counters of [`PpcntPortCounters`], with 64 bits each.
///
/// Later versions of mstflint add `qp1_dropped` and counts of unicast and multicast packets (bits
/// 1088 to 1407), which are reserved here.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[non_exhaustive]
pub struct PpcntExtendedPortCounters {
    /// Minor errors on the lanes.
    #[ib(at = 0)]
    pub symbol_error_counter: u64,
    /// Times that the link recovered by training again.
    #[ib(at = 64)]
    pub link_error_recovery_counter: u64,
    /// Times that recovery failed and the link went down.
    #[ib(at = 128)]
    pub link_downed_counter: u64,
    /// Packets received with an error.
    #[ib(at = 192)]
    pub port_rcv_errors: u64,
    /// Packets that an earlier hop had marked as bad.
    #[ib(at = 256)]
    pub port_rcv_remote_physical_errors: u64,
    /// Packets that the switch could not forward.
    #[ib(at = 320)]
    pub port_rcv_switch_relay_errors: u64,
    /// Outgoing packets dropped.
    #[ib(at = 384)]
    pub port_xmit_discards: u64,
    /// Outgoing packets that a filter or partition check stopped.
    #[ib(at = 448)]
    pub port_xmit_constraint_errors: u64,
    /// Incoming packets that a filter or partition check stopped.
    #[ib(at = 512)]
    pub port_rcv_constraint_errors: u64,
    /// Times that physical errors passed their threshold.
    #[ib(at = 576)]
    pub local_link_integrity_errors: u64,
    /// Times that buffer overruns passed their threshold.
    #[ib(at = 640)]
    pub excessive_buffer_overrun_errors: u64,
    /// Subnet management packets dropped for lack of room.
    #[ib(at = 704)]
    pub vl15_dropped: u64,
    /// Data sent, in units of 4 bytes.
    #[ib(at = 768)]
    pub port_xmit_data: u64,
    /// Data received, in units of 4 bytes.
    #[ib(at = 832)]
    pub port_rcv_data: u64,
    /// Packets sent.
    #[ib(at = 896)]
    pub port_xmit_pkts: u64,
    /// Packets received.
    #[ib(at = 960)]
    pub port_rcv_pkts: u64,
    /// Ticks in which the port had data and could send none.
    #[ib(at = 1024, reserved_after = 896)]
    pub port_xmit_wait: u64,
}

/// Unicast packets, and errors and discards by their cause. mstflint only names most of these: the
/// meanings are those of the performance class's counters of the same names.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[non_exhaustive]
pub struct PpcntPacketCounters {
    /// Milliseconds since the counters were cleared.
    #[ib(at = 0)]
    pub time_since_last_clear: u64,
    /// Unicast packets sent.
    #[ib(at = 64)]
    pub port_unicast_xmit_pkts: u64,
    /// Unicast packets received.
    #[ib(at = 128)]
    pub port_unicast_rcv_pkts: u64,
    /// Blocks with a bad sync header.
    #[ib(at = 192)]
    pub sync_header_error_counter: u64,
    /// Packets damaged on this link.
    #[ib(at = 256)]
    pub port_local_physical_errors: u64,
    /// Packets with a wrong length, version or lane.
    #[ib(at = 320)]
    pub port_malformed_packet_errors: u64,
    /// Packets that found the buffer full.
    #[ib(at = 384)]
    pub port_buffer_overrun_errors: u64,
    /// Packets with no route to their LID.
    #[ib(at = 448)]
    pub port_dlid_mapping_errors: u64,
    /// Packets that mapped to no usable virtual lane.
    #[ib(at = 512)]
    pub port_vl_mapping_errors: u64,
    /// Packets routed back out of the port they came in by.
    #[ib(at = 576)]
    pub port_looping_errors: u64,
    /// Packets dropped because the port was not active.
    #[ib(at = 640)]
    pub port_inactive_discards: u64,
    /// Packets too long for the neighbour.
    #[ib(at = 704, reserved_after = 1216)]
    pub port_neighbor_mtu_discards: u64,
}

/// Data and drops. The register PCAM says whether a device counts them.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[non_exhaustive]
pub struct PpcntGeneralCounters {
    /// Data received, with its padding, in units of 8 bytes.
    #[ib(at = 0)]
    pub port_rcv_data_qword: u64,
    /// Data sent, with its padding, in units of 8 bytes.
    #[ib(at = 64)]
    pub port_xmit_data_qword: u64,
    /// Faulty packets dropped.
    #[ib(at = 128, reserved_after = 1792)]
    pub rq_general_error: u64,
}
