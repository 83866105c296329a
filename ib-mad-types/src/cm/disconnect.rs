use ib_layout::IbLayout;

use super::CommId;
use crate::Qpn;

/// A request to close a connection.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 232)]
#[doc(alias("DREQ", "cm_dreq_msg", "DisconnectRequest"))]
#[non_exhaustive]
pub struct Dreq {
    /// The sender's name for the connection.
    #[doc(alias = "LocalCommID")]
    pub local_comm_id: CommId,
    /// The receiver's name for the connection.
    #[ib(at = 32)]
    #[doc(alias = "RemoteCommID")]
    pub remote_comm_id: CommId,
    /// The receiver's queue pair or, for reliable datagrams, its end-to-end context.
    #[ib(at = 64)]
    #[doc(alias("RemoteQPN", "EECN"))]
    pub remote_qpn: Qpn,
    /// Bytes for the application, which the connection manager does not read.
    #[ib(reserved_before = 8, at = 96)]
    #[doc(alias = "PrivateData")]
    pub private_data: [u8; 220],
}

/// Answers a [`Dreq`]: the connection is closed.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 232)]
#[doc(alias("DREP", "cm_drep_msg", "DisconnectReply"))]
#[non_exhaustive]
pub struct Drep {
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
