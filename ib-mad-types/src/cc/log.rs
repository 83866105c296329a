use ib_layout::{IbLayout, IbValue};

use crate::{Lid, Qpn, ServiceLevel};

/// A switch's CongestionLog. It starts at byte 32 of the MAD.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 220)]
#[doc(alias("CongestionLog", "ib_cong_log_t"))]
#[non_exhaustive]
pub struct CongestionLogSwitch {
    /// [`LogType::SWITCH`].
    #[doc(alias("LogType", "IB_CC_CONGESTION_LOG_LOGTYPE_F"))]
    pub log_type: LogType,
    /// The state of the log.
    #[ib(at = 8)]
    #[doc(alias("CongestionFlags", "IB_CC_CONGESTION_LOG_CONGESTION_FLAGS_F"))]
    pub congestion_flags: CongestionFlags,
    /// Events since the log was last read.
    #[ib(at = 16)]
    #[doc(alias("LogEventsCounter", "IB_CC_CONGESTION_LOG_SWITCH_LOG_EVENTS_COUNTER_F"))]
    pub log_events_counter: u16,
    /// The switch's clock when it sent the log.
    #[ib(at = 32)]
    #[doc(alias("CurrentTimeStamp", "IB_CC_CONGESTION_LOG_SWITCH_CURRENT_TIME_STAMP_F"))]
    pub current_time_stamp: u32,
    /// The ports that marked packets, as a 256-bit number: port 1 is bit 1 of the last byte.
    #[ib(at = 64)]
    #[doc(alias("PortMap", "IB_CC_CONGESTION_LOG_SWITCH_PORTMAP_F"))]
    pub port_map: [u8; 32],
    /// The latest events. An unused entry is all zeroes.
    #[ib(at = 320, nested)]
    #[doc(alias = "CongestionEntryList")]
    pub congestion_entry_list: [CongestionLogEventSwitch; 15],
}

/// A packet that a switch marked.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 12)]
#[doc(alias = "ib_cong_log_event_sw_t")]
#[non_exhaustive]
pub struct CongestionLogEventSwitch {
    /// The packet's source.
    #[doc(alias = "IB_CC_CONGESTION_LOG_ENTRY_SWITCH_SLID_F")]
    pub slid: Lid,
    /// The packet's destination.
    #[ib(at = 16)]
    #[doc(alias = "IB_CC_CONGESTION_LOG_ENTRY_SWITCH_DLID_F")]
    pub dlid: Lid,
    /// The packet's service level.
    #[ib(at = 32)]
    #[doc(alias = "IB_CC_CONGESTION_LOG_ENTRY_SWITCH_SL_F")]
    pub sl: ServiceLevel,
    /// The switch's clock at the time.
    #[ib(reserved_before = 28, at = 64)]
    #[doc(alias = "IB_CC_CONGESTION_LOG_ENTRY_SWITCH_TIMESTAMP_F")]
    pub timestamp: u32,
}

/// A channel adapter's CongestionLog. It starts at byte 32 of the MAD.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 220)]
#[doc(alias("CongestionLogCA", "CongestionLog", "ib_cong_log_t", "ib_cc_log_attr"))]
#[non_exhaustive]
pub struct CongestionLogCa {
    /// [`LogType::CA`].
    #[doc(alias("LogType", "IB_CC_CONGESTION_LOG_LOGTYPE_F"))]
    pub log_type: LogType,
    /// The state of the log.
    #[ib(at = 8)]
    #[doc(alias("CongestionFlags", "IB_CC_CONGESTION_LOG_CONGESTION_FLAGS_F"))]
    pub congestion_flags: CongestionFlags,
    /// Events since the log was last read.
    #[ib(at = 16)]
    #[doc(alias(
        "ThresholdEventCounter",
        "IB_CC_CONGESTION_LOG_CA_THRESHOLD_EVENT_COUNTER_F"
    ))]
    pub threshold_event_counter: u16,
    /// A bit for each service level that had an event.
    #[ib(at = 32, hex)]
    #[doc(alias(
        "ThresholdCongestionEventMap",
        "IB_CC_CONGESTION_LOG_CA_THRESHOLD_CONGESTION_EVENT_MAP_F"
    ))]
    pub threshold_congestion_event_map: u16,
    /// The adapter's clock when it sent the log. Linux has 16 bits at offset 48 in its place.
    #[ib(reserved_before = 16, at = 64)]
    #[doc(alias("CurrentTimeStamp", "IB_CC_CONGESTION_LOG_CA_CURRENT_TIMESTAMP_F"))]
    pub current_time_stamp: u32,
    /// The latest events. An unused entry is all zeroes.
    #[ib(at = 96, nested)]
    #[doc(alias = "CongestionLogEvent")]
    pub congestion_log_event: [CongestionLogEventCa; 13],
}

/// A flow whose CCTI reached its trigger threshold.
///
/// The sources disagree, and this is libibmad's layout. OpenSM has the service level and type at
/// offset 56, the remote LID at 64 and no local LID. Linux's entry is 13 bytes long.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 16)]
#[doc(alias("CongestionLogEventCA", "ib_cong_log_event_ca_t", "ib_cc_log_event"))]
#[non_exhaustive]
pub struct CongestionLogEventCa {
    /// The queue pair that was slowed.
    #[doc(alias = "IB_CC_CONGESTION_LOG_ENTRY_CA_LOCAL_QP_CN_ENTRY_F")]
    pub local_qp_cn_entry: Qpn,
    /// Its service level.
    #[ib(at = 24)]
    #[doc(alias = "IB_CC_CONGESTION_LOG_ENTRY_CA_SL_CN_ENTRY_F")]
    pub sl_cn_entry: ServiceLevel,
    /// Its transport service.
    #[ib(at = 28)]
    #[doc(alias = "IB_CC_CONGESTION_LOG_ENTRY_CA_SERVICE_TYPE_CN_ENTRY_F")]
    pub service_type_cn_entry: ServiceType,
    /// The queue pair that it sends to.
    #[ib(at = 32)]
    #[doc(alias = "IB_CC_CONGESTION_LOG_ENTRY_CA_REMOTE_QP_NUMBER_CN_ENTRY_F")]
    pub remote_qp_number_cn_entry: Qpn,
    /// The port that it sends from.
    #[ib(reserved_before = 8, at = 64)]
    #[doc(alias = "IB_CC_CONGESTION_LOG_ENTRY_CA_LOCAL_LID_CN_F")]
    pub local_lid_cn: Lid,
    /// The port that it sends to.
    #[ib(at = 80)]
    #[doc(alias = "IB_CC_CONGESTION_LOG_ENTRY_CA_REMOTE_LID_CN_ENTRY_F")]
    pub remote_lid_cn_entry: Lid,
    /// The adapter's clock at the time.
    #[ib(at = 96)]
    #[doc(alias = "IB_CC_CONGESTION_LOG_ENTRY_CA_TIMESTAMP_CN_ENTRY_F")]
    pub timestamp_cn_entry: u32,
}

/// Which layout a CongestionLog has.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// [`CongestionLogSwitch`].
    SWITCH = 1 => "Switch",
    /// [`CongestionLogCa`].
    CA = 2,
))]
pub struct LogType(pub u8);

/// The flags of a CongestionLog. No public source names the bits.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct CongestionFlags(pub u8);

/// The transport service of a logged flow. Only Linux names the values.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    /// Reliable connection.
    RC = 0,
    /// Unreliable connection.
    UC = 1,
    /// Reliable datagram.
    RD = 2,
    /// Unreliable datagram.
    UD = 3,
))]
pub struct ServiceType(pub u8);
