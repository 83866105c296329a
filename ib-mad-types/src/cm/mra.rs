use ib_layout::{IbLayout, IbValue};

use super::CommId;
use crate::Timeout;

/// Says that a message has arrived and that its answer will be late.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 232)]
#[doc(alias("MRA", "cm_mra_msg", "MsgRcptAck"))]
#[non_exhaustive]
pub struct Mra {
    /// The sender's name for the connection.
    #[doc(alias = "LocalCommID")]
    pub local_comm_id: CommId,
    /// The receiver's name for the connection.
    #[ib(at = 32)]
    #[doc(alias = "RemoteCommID")]
    pub remote_comm_id: CommId,
    /// The message that has arrived.
    #[ib(at = 64)]
    #[doc(alias = "MessageMRAed")]
    pub message_mraed: AnsweredMessage,
    /// How much longer to wait for the answer.
    #[ib(reserved_before = 6, at = 72, bits = 5)]
    #[doc(alias = "ServiceTimeout")]
    pub service_timeout: Timeout,
    /// Bytes for the application, which the connection manager does not read. It starts where Linux
    /// has it; python-rdma starts it two bytes later.
    #[ib(reserved_before = 3, at = 80)]
    #[doc(alias = "PrivateData")]
    pub private_data: [u8; 222],
}

/// The message that an [`Mra`] or a [`Rej`](super::Rej) answers.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// A connection request.
    REQ = 0,
    /// A connection reply.
    REP = 1,
    /// In an MRA, a LAP. In a REJ, no message, as after a timeout.
    OTHER = 2 => "Other",
))]
pub struct AnsweredMessage(pub u8);
