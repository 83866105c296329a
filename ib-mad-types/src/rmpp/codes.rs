use ib_layout::IbValue;

use crate::Timeout;

/// The version of the protocol.
#[doc(alias = "UMAD_RMPP_VERSION")]
pub const VERSION: u8 = 1;

/// In `r_resp_time`, says that the sender gives no time.
#[doc(alias = "IB_RMPP_NO_RESP_TIME")]
pub const NO_RESP_TIME: Timeout = Timeout(0x1f);

/// The kind of an RMPP packet.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// The MAD is not part of a transfer.
    NONE = 0 => "None",
    /// A segment of the message.
    DATA = 1 => "Data",
    /// Acknowledges segments, and says how many more may be sent.
    ACK = 2 => "Ack",
    /// The receiver cannot take more, and ends the transfer.
    STOP = 3 => "Stop",
    /// Either side ends the transfer for an error.
    ABORT = 4 => "Abort",
))]
pub struct RmppType(pub u8);

/// Whether a MAD uses RMPP, and where its segment lies in the message.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 3, impl(Debug, Display, FromStr), flags(
    /// The MAD uses RMPP. Without this the other RMPP fields mean nothing.
    ACTIVE = 1 << 0 => "Active",
    /// The segment is the first.
    FIRST = 1 << 1 => "First",
    /// The segment is the last.
    LAST = 1 << 2 => "Last",
))]
pub struct RmppFlags(pub u8);

/// Why a transfer was stopped or aborted.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// Nothing is wrong.
    NORMAL = 0 => "Normal",
    /// The receiver has no room for the message. This is the status of a Stop.
    RESOURCES_EXHAUSTED = 1 => "Resources exhausted",
    /// The transfer as a whole took too long.
    TOTAL_TIME_TOO_LONG = 118 => "Total time too long",
    /// The message did not end where its length said.
    BAD_LENGTH = 119 => "Last flag and payload length disagree",
    /// Segment 1 lacked the First flag, or another segment had it.
    BAD_SEGMENT = 120 => "First flag and segment number disagree",
    /// The packet's type is unknown.
    BAD_TYPE = 121 => "Bad RMPP type",
    /// An Ack's window ended before the segment that it acknowledged.
    WINDOW_TOO_SMALL = 122 => "New window too small",
    /// An Ack was for a segment that had not been sent.
    SEGMENT_TOO_BIG = 123 => "Segment number too big",
    /// The status does not go with the packet's type.
    ILLEGAL_STATUS = 124 => "Illegal status",
    /// The RMPP version is not [`VERSION`].
    UNSUPPORTED_VERSION = 125 => "Unsupported version",
    /// The sender gave up resending.
    TOO_MANY_RETRIES = 126 => "Too many retries",
    /// Any other error.
    UNSPECIFIED = 127 => "Unspecified error",
))]
pub struct RmppStatus(pub u8);
