use ib_layout::{IbLayout, IbValue};

use super::CommId;
use crate::transport::Eecn;
use crate::{Guid, Oui, Psn, QKey, Qpn, Timeout};

/// Accepts a [`Req`](super::Req).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 232)]
#[ib(join(
    /// The vendor whose enhanced connection options the attribute modifier holds, or zero.
    name = vendor_id, ty = Oui, parts(vendor_id_high, vendor_id_mid, vendor_id_low)
))]
#[doc(alias("REP", "cm_rep_msg", "ConnectReply"))]
#[non_exhaustive]
pub struct Rep {
    /// The sender's name for the connection.
    #[doc(alias = "LocalCommID")]
    pub local_comm_id: CommId,
    /// The receiver's name for the connection.
    #[ib(at = 32)]
    #[doc(alias = "RemoteCommID")]
    pub remote_comm_id: CommId,
    /// The sender's Q_Key, for reliable datagrams.
    #[ib(at = 64)]
    #[doc(alias = "LocalQ_Key")]
    pub local_q_key: QKey,
    /// The sender's queue pair.
    #[ib(at = 96)]
    #[doc(alias = "LocalQPN")]
    pub local_qpn: Qpn,
    /// The first byte of [`RepWire::vendor_id`], which only Linux has.
    #[ib(at = 120, hex)]
    #[doc(alias = "VendorIDHigh")]
    pub vendor_id_high: u8,
    /// The sender's end-to-end context, for reliable datagrams.
    #[ib(at = 128)]
    #[doc(alias = "LocalEEContextNumber")]
    pub local_ee_context_number: Eecn,
    /// The second byte of [`RepWire::vendor_id`].
    #[ib(at = 152, hex)]
    #[doc(alias = "VendorIDMid")]
    pub vendor_id_mid: u8,
    /// The sequence number that the sender expects on the first packet it receives.
    #[ib(at = 160)]
    #[doc(alias = "StartingPSN")]
    pub starting_psn: Psn,
    /// The last byte of [`RepWire::vendor_id`].
    #[ib(at = 184, hex)]
    #[doc(alias = "VendorIDLow")]
    pub vendor_id_low: u8,
    /// How many RDMA reads and atomics the sender can serve at once.
    #[ib(at = 192)]
    #[doc(alias = "ResponderResources")]
    pub responder_resources: u8,
    /// How many RDMA reads and atomics the sender wants to have outstanding.
    #[ib(at = 200)]
    #[doc(alias = "InitiatorDepth")]
    pub initiator_depth: u8,
    /// The longest that the sender's adapter takes to acknowledge a packet.
    #[ib(at = 208, bits = 5)]
    #[doc(alias = "TargetACKDelay")]
    pub target_ack_delay: Timeout,
    /// What became of the request's alternate path.
    #[ib(at = 213)]
    #[doc(alias = "FailoverAccepted")]
    pub failover_accepted: FailoverStatus,
    /// The sender's adapter grants receive credits.
    #[ib(at = 215)]
    #[doc(alias = "EndToEndFlowControl")]
    pub end_to_end_flow_control: bool,
    /// How often the receiver should send again when the sender is not ready. 7 is for ever.
    #[ib(at = 216, bits = 3)]
    #[doc(alias = "RNRRetryCount")]
    pub rnr_retry_count: u8,
    /// The sender's queue pair uses a shared receive queue.
    #[ib(at = 219)]
    pub srq: bool,
    /// The node GUID of the sender's adapter.
    #[ib(reserved_before = 4, at = 224)]
    #[doc(alias = "LocalCAGUID")]
    pub local_ca_guid: Guid,
    /// Bytes for the application, which the connection manager does not read.
    #[ib(at = 288)]
    #[doc(alias = "PrivateData")]
    pub private_data: [u8; 196],
}

/// What became of the alternate path in a [`Req`](super::Req).
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// The path is loaded.
    ACCEPTED = 0 => "Accepted",
    /// The adapter cannot fail over.
    NOT_SUPPORTED = 1 => "Not supported",
    /// The adapter can fail over, but not to that path.
    REJECTED = 2 => "Rejected",
))]
pub struct FailoverStatus(pub u8);

/// Answers a [`Rep`]: the connection is ready to use.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 232)]
#[doc(alias("RTU", "cm_rtu_msg", "ReadyToUse"))]
#[non_exhaustive]
pub struct Rtu {
    /// The sender's name for the connection.
    #[doc(alias = "LocalCommID")]
    pub local_comm_id: CommId,
    /// The receiver's name for the connection.
    #[ib(at = 32)]
    #[doc(alias = "RemoteCommID")]
    pub remote_comm_id: CommId,
    /// Bytes for the application, which the connection manager does not read.
    #[ib(at = 64)]
    #[doc(alias = "PrivateData")]
    pub private_data: [u8; 224],
}
