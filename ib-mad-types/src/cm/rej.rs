use ib_layout::{IbLayout, IbValue};

use super::{AnsweredMessage, CommId};

/// Refuses a connection.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 232)]
#[doc(alias("REJ", "cm_rej_msg", "ConnectReject"))]
#[non_exhaustive]
pub struct Rej {
    /// The sender's name for the connection.
    #[doc(alias = "LocalCommID")]
    pub local_comm_id: CommId,
    /// The receiver's name for the connection.
    #[ib(at = 32)]
    #[doc(alias = "RemoteCommID")]
    pub remote_comm_id: CommId,
    /// The message that is refused.
    #[ib(at = 64)]
    #[doc(alias = "MessageREJected")]
    pub message_rejected: AnsweredMessage,
    /// How many bytes of `ari` are in use.
    #[ib(reserved_before = 6, at = 72, bits = 7)]
    #[doc(alias = "RejectInfoLength")]
    pub reject_info_length: u8,
    /// Why it is refused.
    #[ib(reserved_before = 1, at = 80)]
    pub reason: RejectReason,
    /// Additional information, whose form depends on the reason.
    #[ib(at = 96)]
    pub ari: [u8; 72],
    /// Bytes for the application, which the connection manager does not read.
    #[ib(at = 672)]
    #[doc(alias = "PrivateData")]
    pub private_data: [u8; 148],
}

/// Why a connection was refused.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    NO_QP = 1 => "No QP available",
    NO_EEC = 2 => "No EEC available",
    NO_RESOURCES = 3 => "No resources available",
    /// The sender gave up waiting. The additional information is its adapter's GUID.
    TIMEOUT = 4 => "Timeout",
    UNSUPPORTED = 5 => "Unsupported request",
    INVALID_COMM_ID = 6 => "Invalid communication ID",
    INVALID_COMM_INSTANCE = 7 => "Invalid communication instance",
    /// Nothing listens on that service id.
    INVALID_SERVICE_ID = 8 => "Invalid service ID",
    INVALID_TRANSPORT_TYPE = 9 => "Invalid transport service type",
    /// The queue pair is still known from an earlier connection.
    STALE_CONNECTION = 10 => "Stale connection",
    RDC_DOES_NOT_EXIST = 11 => "RDC does not exist",
    INVALID_GID = 12 => "Invalid primary GID",
    INVALID_LID = 13 => "Invalid primary LID",
    INVALID_SL = 14 => "Invalid primary SL",
    INVALID_TRAFFIC_CLASS = 15 => "Invalid primary traffic class",
    INVALID_HOP_LIMIT = 16 => "Invalid primary hop limit",
    INVALID_PACKET_RATE = 17 => "Invalid primary packet rate",
    INVALID_ALTERNATE_GID = 18 => "Invalid alternate GID",
    INVALID_ALTERNATE_LID = 19 => "Invalid alternate LID",
    INVALID_ALTERNATE_SL = 20 => "Invalid alternate SL",
    INVALID_ALTERNATE_TRAFFIC_CLASS = 21 => "Invalid alternate traffic class",
    INVALID_ALTERNATE_HOP_LIMIT = 22 => "Invalid alternate hop limit",
    INVALID_ALTERNATE_PACKET_RATE = 23 => "Invalid alternate packet rate",
    /// Ask the connection manager that the additional information, a ClassPortInfo, names. OpenSM's
    /// header calls this a port redirect.
    PORT_AND_CM_REDIRECT = 24 => "Port and CM redirection",
    /// Ask again for the port whose GID is the additional information.
    PORT_REDIRECT = 25 => "Port redirection",
    INVALID_MTU = 26 => "Invalid path MTU",
    INSUFFICIENT_RESPONDER_RESOURCES = 27 => "Insufficient responder resources",
    /// The application refused. The private data may say why.
    CONSUMER_DEFINED = 28 => "Consumer reject",
    INVALID_RNR_RETRY = 29 => "Invalid RNR retry count",
    DUPLICATE_LOCAL_COMM_ID = 30 => "Duplicate local communication ID",
    INVALID_CLASS_VERSION = 31 => "Unsupported class version",
    INVALID_FLOW_LABEL = 32 => "Invalid primary flow label",
    INVALID_ALTERNATE_FLOW_LABEL = 33 => "Invalid alternate flow label",
    /// The enhanced connection options were refused. Only Linux has this reason.
    VENDOR_OPTION_NOT_SUPPORTED = 35 => "Vendor option not supported",
    /// Only OpenSM's header has this reason.
    SERVICE_HANDOFF = 0xffff => "Service handoff",
))]
#[doc(alias("ib_cm_rej_reason", "ib_rej_status_t"))]
pub struct RejectReason(pub u16);
