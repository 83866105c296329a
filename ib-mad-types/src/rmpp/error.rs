use core::fmt;

use super::headers::Headers;
use super::{FULL_PAYLOAD, RmppStatus, RmppType, VERSION};
use crate::common::{MadWire, MgmtClass};

/// Why a packet or a message was refused. The call that returns one has changed nothing.
///
/// [`RmppError::reply`] gives the packet that tells the peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RmppError {
    /// The bytes end inside the headers, or inside the data that the headers promise.
    Truncated {
        /// The length that the packet should have.
        needed: usize,
        /// The length that it has.
        available: usize,
    },
    /// MADs of this class have no RMPP header.
    UnsupportedClass(MgmtClass),
    /// The packet's class, method or transaction id is not this transfer's.
    OtherTransfer,
    /// The buffer cannot hold the packet's data. Grow it, contents kept, and offer the packet again.
    BufferTooSmall {
        /// The length that this packet needs. Later ones may need more. It does not follow the
        /// length that the sender announces, so one packet cannot ask for gigabytes.
        needed: usize,
        /// The buffer's length.
        available: usize,
    },
    /// The message's payload does not fit the 32 bits that announce it.
    MessageTooLong {
        /// The message's length.
        len: usize,
    },
    /// The RMPP version is neither [`VERSION`] nor 0.
    UnsupportedVersion(u8),
    /// The packet is not Data, Ack, Stop or Abort.
    UnknownType(RmppType),
    /// The status does not go with the packet's type.
    IllegalStatus {
        /// The packet's type.
        rmpp_type: RmppType,
        /// Its status.
        status: RmppStatus,
    },
    /// The segment is number 0, or number 1 without the First flag, or a later one with it.
    BadSegmentNumber(u32),
    /// A payload length leaves the last segment less than its class header, or more than fits.
    BadPayloadLength {
        /// The segment that gives the length.
        segment: u32,
        /// The length that it gives.
        payload_length: u32,
    },
    /// Two packets disagree about the length of the message.
    LengthMismatch {
        /// The length by the earlier packet.
        expected: u64,
        /// The length by this one.
        found: u64,
    },
    /// A segment at or past the end of the message lacks the Last flag.
    MissingLastFlag {
        /// That segment.
        segment: u32,
        /// The segment with which the message ends.
        last: u32,
    },
    /// An Ack's window ends before the segment that it acknowledges.
    WindowTooSmall {
        /// The segment acknowledged.
        segment: u32,
        /// The end of the window.
        window_last: u32,
    },
    /// An Ack is for a segment that cannot have been sent.
    SegmentTooBig {
        /// The segment acknowledged.
        segment: u32,
        /// The highest segment that the message and the window allow.
        limit: u32,
    },
    /// The receiver has no room for the message, and has ended the transfer.
    Stopped,
    /// The peer has ended the transfer for this reason.
    Aborted(RmppStatus),
}

impl RmppError {
    /// The Stop or Abort that answers `packet`, which caused this error. Sending it ends the
    /// transfer.
    ///
    /// Too small a buffer gives a Stop, and a breach of the protocol an Abort. It is `None` where
    /// the peer has ended the transfer itself, or the packet is best dropped.
    pub fn reply(&self, packet: &[u8]) -> Option<MadWire> {
        let status = match self {
            Self::BufferTooSmall { .. } => RmppStatus::RESOURCES_EXHAUSTED,
            Self::UnsupportedVersion(_) => RmppStatus::UNSUPPORTED_VERSION,
            Self::UnknownType(_) => RmppStatus::BAD_TYPE,
            Self::IllegalStatus { .. } => RmppStatus::ILLEGAL_STATUS,
            Self::BadSegmentNumber(_) => RmppStatus::BAD_SEGMENT,
            Self::BadPayloadLength { .. }
            | Self::LengthMismatch { .. }
            | Self::MissingLastFlag { .. } => RmppStatus::BAD_LENGTH,
            Self::WindowTooSmall { .. } => RmppStatus::WINDOW_TOO_SMALL,
            Self::SegmentTooBig { .. } => RmppStatus::SEGMENT_TOO_BIG,
            Self::Truncated { .. }
            | Self::UnsupportedClass(_)
            | Self::OtherTransfer
            | Self::MessageTooLong { .. }
            | Self::Stopped
            | Self::Aborted(_) => return None,
        };
        let rmpp_type = match status {
            RmppStatus::RESOURCES_EXHAUSTED => RmppType::STOP,
            _ => RmppType::ABORT,
        };
        let headers = Headers::parse(packet).ok()?;
        headers
            .rmpp
            .is_in_transfer()
            .then(|| MadWire(headers.reversed().packet(rmpp_type, status)))
    }
}

impl fmt::Display for RmppError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Truncated { needed, available } => {
                write!(f, "RMPP packet is cut short: {available} bytes of {needed}")
            }
            Self::UnsupportedClass(class) => write!(f, "class {class} does not use RMPP"),
            Self::OtherTransfer => f.write_str("the packet belongs to another RMPP transfer"),
            Self::BufferTooSmall { needed, available } => write!(
                f,
                "RMPP message needs at least {needed} bytes, but the buffer has {available}"
            ),
            Self::MessageTooLong { len } => {
                write!(f, "a message of {len} bytes is too long for RMPP")
            }
            Self::UnsupportedVersion(version) => {
                write!(f, "RMPP version is {version}, not {VERSION}")
            }
            Self::UnknownType(RmppType(code)) => {
                write!(f, "RMPP type {code} is not Data, Ack, Stop or Abort")
            }
            Self::IllegalStatus { rmpp_type, status } => {
                write!(
                    f,
                    "RMPP {rmpp_type} packet may not have status {}",
                    status.0
                )
            }
            Self::BadSegmentNumber(0) => {
                f.write_str("RMPP segment is number 0, but they start at 1")
            }
            Self::BadSegmentNumber(1) => f.write_str("RMPP segment 1 lacks the First flag"),
            Self::BadSegmentNumber(segment) => {
                write!(f, "RMPP segment {segment} has the First flag")
            }
            Self::BadPayloadLength {
                segment,
                payload_length,
            } => write!(
                f,
                "RMPP segment {segment} gives payload length {payload_length}, but the last \
                 segment must hold its class header and at most {FULL_PAYLOAD} bytes"
            ),
            Self::LengthMismatch { expected, found } => write!(
                f,
                "RMPP lengths disagree: the message was to have {expected} bytes, and now {found}"
            ),
            Self::MissingLastFlag { segment, last } => write!(
                f,
                "RMPP segment {segment} lacks the Last flag, but the message ends with segment {last}"
            ),
            Self::WindowTooSmall {
                segment,
                window_last,
            } => write!(
                f,
                "RMPP Ack of segment {segment} has a window that ends before it, at {window_last}"
            ),
            Self::SegmentTooBig { segment, limit } => write!(
                f,
                "RMPP Ack is for segment {segment}, but none past {limit} can have been sent"
            ),
            Self::Stopped => f.write_str("the receiver has no room, and stopped the RMPP transfer"),
            Self::Aborted(status) => write!(f, "the peer aborted the RMPP transfer: {status}"),
        }
    }
}

impl core::error::Error for RmppError {}
