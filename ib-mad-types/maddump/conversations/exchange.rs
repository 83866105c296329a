//! What pairing makes of a request and all that belongs to it.

use std::time::Duration;

use ib_mad_types::common::{MadWire, Status};
use ib_mad_types::rmpp::{RmppStatus, RmppType};

use super::connection::Connection;
use crate::input::{Position, Route};

/// A transaction or a connection that has ended, or is no longer followed.
pub(crate) struct Exchange {
    /// Where its first MAD is.
    pub(crate) place: Position,
    /// When that was seen, since the Unix epoch.
    pub(crate) time: Option<Duration>,
    /// Who asked, and who was asked.
    pub(crate) ends: Option<Route>,
    /// The numbers of its frames, or of the lines at which its MADs start.
    pub(crate) frames: Vec<u64>,
    /// How many more it had than `frames` lists.
    pub(crate) unlisted_frames: u64,
    /// How often the first request was sent again.
    pub(crate) retries: u32,
    /// From the first request to the frame that completes the first reply, or to the RTU or REJ.
    pub(crate) latency: Option<Duration>,
    pub(crate) doubt: Option<Doubt>,
    pub(crate) kind: Kind,
}

#[expect(clippy::large_enum_variant, reason = "only one exists at a time")]
pub(crate) enum Kind {
    Transaction(Transaction),
    Connection(Connection),
}

/// A request and its reply.
pub(crate) struct Transaction {
    /// The start of the request or, if that was not seen, of the reply.
    pub(crate) first: MadWire,
    /// The input has only the common header of `first`, as after a timeout in the umad device.
    pub(crate) is_header_only: bool,
    pub(crate) outcome: Outcome,
    /// The reply's.
    pub(crate) status: Option<Status>,
    /// How many records the reply had, if it was a table.
    pub(crate) records: Option<usize>,
    /// The start of the reply.
    pub(crate) reply: Option<Box<MadWire>>,
    /// The RMPP Stop or Abort that ended it.
    pub(crate) broken_off: Option<(RmppType, RmppStatus)>,
}

/// How a transaction ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Answered,
    Refused,
    Unanswered,
}

/// Why the input may not tell the whole story of an exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Its request came before the input began, or went another way.
    NoRequest,
    /// The input has nothing from the end that was asked or to the end that asked, so a reply may have been sent.
    OneDirection,
    /// The input ended while a reply could still have come.
    InputEnded,
    /// It was the oldest when too many were open.
    Dropped,
    /// A connection's RTU is not in the input, though its REP may have been accepted.
    NoRtu,
    /// A later connection took its communication id before its end was seen.
    IdReused,
}
