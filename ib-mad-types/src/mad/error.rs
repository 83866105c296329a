use core::error::Error;
use core::fmt;

use crate::class::ClassId;
use crate::common::{AttributeId, Method, MgmtClass};
use crate::rmpp::RmppType;
use crate::smp::DirectedPath;

/// Why a MAD cannot be read or answered as asked.
///
/// A bad status is not one of these: see [`MadView::check_status`](crate::MadView::check_status).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MadError {
    /// The bytes end too early.
    #[non_exhaustive]
    Truncated {
        /// What is cut.
        part: &'static str,
        /// The length of a MAD that has all of it.
        needed: usize,
        /// The length of this one.
        available: usize,
    },
    /// The MAD's class and attribute id are not those of the layout.
    #[non_exhaustive]
    WrongAttribute {
        /// The layout asked for.
        expected: &'static str,
        /// The MAD's class.
        class: ClassId,
        /// The MAD's attribute id.
        id: AttributeId,
    },
    /// The attribute id is right, but the modifier or content picks another of its layouts.
    #[non_exhaustive]
    WrongShape {
        /// The layout asked for.
        expected: &'static str,
    },
    /// A notice is about another trap.
    #[non_exhaustive]
    WrongTrap {
        /// The layout asked for.
        expected: &'static str,
    },
    /// Only MADs of another class have what was asked for.
    #[non_exhaustive]
    WrongClass {
        /// What was asked for.
        wanted: &'static str,
        /// The MAD's class.
        class: MgmtClass,
    },
    /// A directed-route SMP claims more hops than a path can have.
    HopCount(u8),
    /// The MAD is an RMPP packet that does not start a message.
    #[non_exhaustive]
    NotFirstSegment {
        /// The kind of packet.
        rmpp_type: RmppType,
    },
    /// The MAD is the first segment of a message, without the rest.
    NotReassembled,
    /// The RMPP payload length cannot be right for these bytes.
    #[non_exhaustive]
    PayloadLength {
        /// The header's figure.
        payload_length: u32,
        /// The length of the MAD.
        available: usize,
    },
    /// A table's AttributeOffset cannot be the size of its records.
    #[non_exhaustive]
    AttributeOffset {
        /// The distance between records that it gives, in bytes.
        stride: usize,
        /// The length of the table's data.
        available: usize,
    },
    /// The MAD is a table without a record.
    NoRecords,
    /// The request asks for a table, which [`Reply::table`](crate::Reply::table) writes.
    NeedsTable,
    /// Nothing answers this method.
    NoReply(Method),
    /// The caller's buffer has no room for what is to be written. Nothing was.
    #[non_exhaustive]
    BufferTooSmall {
        /// The length that would do.
        needed: usize,
        /// The buffer's length.
        available: usize,
    },
    /// A MultiPathRecord cannot count this many source or destination GIDs.
    TooManyGids(usize),
    /// The reply to a Get, Set or Delete already has its one record.
    TooManyRecords,
}

impl fmt::Display for MadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Truncated {
                part,
                needed,
                available,
            } => write!(
                f,
                "the MAD is truncated: it has {available} bytes, and needs {needed} for its {part}"
            ),
            Self::WrongAttribute {
                expected,
                class,
                id,
            } => write!(
                f,
                "the MAD has attribute {id} of class {class}, which is not {expected}"
            ),
            Self::WrongShape { expected } => write!(
                f,
                "the MAD has the id of {expected}, but its modifier or content picks another layout"
            ),
            Self::WrongTrap { expected } => write!(f, "the notice's details are not {expected}"),
            Self::WrongClass { wanted, class } => {
                write!(f, "a MAD of class {class} has no {wanted}")
            }
            Self::HopCount(count) => write!(
                f,
                "the hop count is {count}, but a directed path has at most {}",
                DirectedPath::MAX_HOPS
            ),
            Self::NotFirstSegment {
                rmpp_type: RmppType::DATA,
            } => f.write_str("the MAD is a later segment of an RMPP message: reassemble it first"),
            Self::NotFirstSegment { rmpp_type } => {
                write!(
                    f,
                    "the MAD is an RMPP packet of type {rmpp_type}, which has no attribute"
                )
            }
            Self::NotReassembled => f.write_str(
                "the MAD is only the first segment of an RMPP message: reassemble it first",
            ),
            Self::PayloadLength {
                payload_length,
                available,
            } => write!(
                f,
                "the RMPP payload length is {payload_length}, which does not agree with a MAD of {available} bytes"
            ),
            Self::AttributeOffset { stride, available } => {
                write!(f, "AttributeOffset gives records of {stride} bytes, ")?;
                if stride > available {
                    write!(f, "but the table has only {available}")
                } else {
                    f.write_str("too few for this kind of record")
                }
            }
            Self::NoRecords => f.write_str("the table has no records"),
            Self::NeedsTable => f.write_str("the request asks for a table, not for one record"),
            Self::TooManyRecords => f.write_str("the request asks for one record, not for a table"),
            Self::NoReply(method) => write!(f, "a MAD with the method {method} has no reply"),
            Self::BufferTooSmall { needed, available } => {
                write!(
                    f,
                    "the buffer has {available} bytes, but the MAD needs {needed}"
                )
            }
            Self::TooManyGids(count) => write!(
                f,
                "{count} GIDs are too many: a MultiPathRecord counts at most {} of each kind",
                u8::MAX
            ),
        }
    }
}

impl Error for MadError {}
