//! What is known of a CM connection.

use ib_mad_types::Qpn;
use ib_mad_types::cm::{RejWire, ReqWire, UpperProtocol};
use ib_mad_types::common::AttributeId;

/// A connection, from its REQ to its DREP.
pub(crate) struct Connection {
    pub(crate) outcome: ConnectionOutcome,
    /// `None` if the input began after it.
    pub(crate) req: Option<Box<ReqWire>>,
    /// That of the end that asked, and that of the other.
    pub(crate) queue_pairs: [Option<Qpn>; 2],
    pub(crate) rej: Option<Box<RejWire>>,
    pub(crate) rejected_by: Option<Side>,
    /// Those of its messages, each once, in the order in which they first came.
    pub(crate) attributes: Vec<AttributeId>,
}

impl Connection {
    pub(crate) fn upper_protocol(&self) -> Option<UpperProtocol> {
        self.req.as_ref()?.upper_protocol()
    }
}

/// An end of a connection. If no message shows which is which, the one that disconnects is active.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    /// It sent the REQ.
    Active,
    Passive,
}

impl Side {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Active => Self::Passive,
            Self::Passive => Self::Active,
        }
    }
}

/// How far a connection came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ConnectionOutcome {
    Established,
    Closed,
    Rejected,
    Unanswered,
}
