//! What is known of a CM connection.

use ib_mad_types::cm::{RejWire, ReqWire};
use ib_mad_types::{Qpn, ServiceId};

/// A connection, from its REQ to its DREP.
pub(crate) struct Connection {
    pub(crate) outcome: ConnectionOutcome,
    /// `None` if the input began after it.
    pub(crate) req: Option<Box<ReqWire>>,
    pub(crate) service: Option<ServiceId>,
    /// That of the end that asked, and that of the other.
    pub(crate) queue_pairs: [Option<Qpn>; 2],
    pub(crate) rej: Option<Box<RejWire>>,
}

/// How far a connection came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ConnectionOutcome {
    Established,
    Closed,
    Rejected,
    Unanswered,
}
