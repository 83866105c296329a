use ib_layout::{IbLayout, IbValue};

use super::CommId;
use crate::{Gid, Lid, Qpn, Rate, ServiceLevel, Timeout};

/// Gives an open connection a new alternate path.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 232)]
#[doc(alias("LAP", "cm_lap_msg", "LoadAlternatePath"))]
#[non_exhaustive]
pub struct Lap {
    /// The sender's name for the connection.
    #[doc(alias = "LocalCommID")]
    pub local_comm_id: CommId,
    /// The receiver's name for the connection.
    #[ib(at = 32)]
    #[doc(alias = "RemoteCommID")]
    pub remote_comm_id: CommId,
    /// The receiver's queue pair or, for reliable datagrams, its end-to-end context. python-rdma
    /// has a Q_Key in the reserved word before it.
    #[ib(reserved_before = 32, at = 96)]
    #[doc(alias("RemoteQPN", "EECN"))]
    pub remote_qpn: Qpn,
    /// How long the sender waits for an answer.
    #[ib(at = 120, bits = 5)]
    #[doc(alias = "RemoteCMResponseTimeout")]
    pub remote_cm_response_timeout: Timeout,
    /// The sender's LID on the alternate path, or the permissive LID if the path crosses a router.
    #[ib(reserved_before = 35, at = 160)]
    #[doc(alias = "AlternateLocalPortLID")]
    pub alternate_local_port_lid: Lid,
    /// The receiver's LID on the alternate path, or the permissive LID if the path crosses a
    /// router.
    #[ib(at = 176)]
    #[doc(alias = "AlternateRemotePortLID")]
    pub alternate_remote_port_lid: Lid,
    /// The sender's GID on the alternate path.
    #[ib(at = 192)]
    #[doc(alias = "AlternateLocalPortGID")]
    pub alternate_local_port_gid: Gid,
    /// The receiver's GID on the alternate path.
    #[ib(at = 320)]
    #[doc(alias = "AlternateRemotePortGID")]
    pub alternate_remote_port_gid: Gid,
    /// The flow label for the alternate path's global route headers.
    #[ib(at = 448, bits = 20, hex)]
    #[doc(alias = "AlternateFlowLabel")]
    pub alternate_flow_label: u32,
    /// The traffic class for the alternate path's global route headers.
    #[ib(reserved_before = 4, at = 472)]
    #[doc(alias = "AlternateTrafficClass")]
    pub alternate_traffic_class: u8,
    /// How many routers the alternate path may cross.
    #[ib(at = 480)]
    #[doc(alias = "AlternateHopLimit")]
    pub alternate_hop_limit: u8,
    /// The fastest that packets may be sent on the alternate path.
    #[ib(reserved_before = 2, at = 490)]
    #[doc(alias = "AlternatePacketRate")]
    pub alternate_packet_rate: Rate,
    /// The alternate path's service level.
    #[ib(at = 496)]
    #[doc(alias = "AlternateSL")]
    pub alternate_sl: ServiceLevel,
    /// The alternate path stays in one subnet, so its packets need no global route header.
    #[ib(at = 500)]
    #[doc(alias = "AlternateSubnetLocal")]
    pub alternate_subnet_local: bool,
    /// How long the receiver should wait for an acknowledgement on the alternate path.
    #[ib(reserved_before = 3, at = 504, bits = 5)]
    #[doc(alias = "AlternateLocalACKTimeout")]
    pub alternate_local_ack_timeout: Timeout,
    /// Bytes for the application, which the connection manager does not read.
    #[ib(reserved_before = 3, at = 512)]
    #[doc(alias = "PrivateData")]
    pub private_data: [u8; 168],
}

/// Answers a [`Lap`].
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 232)]
#[doc(alias("APR", "cm_apr_msg", "AlternatePathResponse"))]
#[non_exhaustive]
pub struct Apr {
    /// The sender's name for the connection.
    #[doc(alias = "LocalCommID")]
    pub local_comm_id: CommId,
    /// The receiver's name for the connection.
    #[ib(at = 32)]
    #[doc(alias = "RemoteCommID")]
    pub remote_comm_id: CommId,
    /// How many bytes of `additional_information` are in use.
    #[ib(at = 64)]
    #[doc(alias = "AdditionalInformationLength")]
    pub additional_information_length: u8,
    /// Whether the path was loaded, or why not.
    #[ib(at = 72)]
    #[doc(alias = "APStatus")]
    pub ap_status: AprStatus,
    /// Detail whose form depends on the status.
    #[ib(reserved_before = 16, at = 96)]
    #[doc(alias = "AdditionalInformation")]
    pub additional_information: [u8; 72],
    /// Bytes for the application, which the connection manager does not read.
    #[ib(at = 672)]
    #[doc(alias = "PrivateData")]
    pub private_data: [u8; 148],
}

/// The outcome of a [`Lap`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    SUCCESS = 0 => "Path loaded",
    INVALID_COMM_ID = 1 => "Invalid communication ID",
    UNSUPPORTED = 2 => "Alternate paths not supported",
    REJECTED = 3 => "Path rejected",
    REDIRECT = 4 => "Redirected",
    IS_CURRENT = 5 => "Same as the primary path",
    INVALID_QPN = 6 => "Invalid QPN or EECN",
    INVALID_LID = 7 => "Invalid LID",
    INVALID_GID = 8 => "Invalid GID",
    INVALID_FLOW_LABEL = 9 => "Invalid flow label",
    INVALID_TRAFFIC_CLASS = 10 => "Invalid traffic class",
    INVALID_HOP_LIMIT = 11 => "Invalid hop limit",
    INVALID_PACKET_RATE = 12 => "Invalid packet rate",
    INVALID_SL = 13 => "Invalid SL",
))]
#[doc(alias("ib_cm_apr_status", "ib_apr_status_t"))]
pub struct AprStatus(pub u8);
