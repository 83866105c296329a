//! What discovery reports instead of failing.

use ib_mad_types::smp::DirectedPath;
use ib_mad_types::{Guid, Lid};

use crate::Error;

/// Why a [`Fabric`](super::Fabric) may be incomplete, or is set up wrongly. Each has the directed
/// route to the place.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// A port is up, but the node behind it did not say what it is.
    #[error("the node at {path} is left out: {error}")]
    #[non_exhaustive]
    Unreachable {
        /// The route to that node.
        path: DirectedPath,
        /// What came of asking.
        error: Error,
    },
    /// A node was found, but its description or one of its ports could not be read.
    #[error("{} of node {guid} at {path} is unknown: {error}", part(*port))]
    #[non_exhaustive]
    Unread {
        /// The node.
        guid: Guid,
        /// The route to it.
        path: DirectedPath,
        /// The port, or `None` for the description.
        port: Option<u8>,
        /// What came of asking.
        error: Error,
    },
    /// A node said that the request came in by a port that it does not have. It is left out.
    #[error("the node at {path} is left out: it answers from port {port}, which it does not have")]
    #[non_exhaustive]
    NoSuchPort {
        /// The route to it.
        path: DirectedPath,
        /// That port.
        port: u8,
    },
    /// Two nodes or two ports have one GUID. Of two nodes only one is in the fabric, and nothing is
    /// looked for behind the other.
    #[error("the nodes at {} and {} both have GUID {guid}", paths[0], paths[1])]
    #[non_exhaustive]
    DuplicateGuid {
        /// The GUID.
        guid: Guid,
        /// The routes to the two.
        paths: [DirectedPath; 2],
    },
    /// Two ports answer to one LID.
    #[error("the ports at {} and {} both have LID {lid}", paths[0], paths[1])]
    #[non_exhaustive]
    DuplicateLid {
        /// The LID.
        lid: Lid,
        /// The routes to the two.
        paths: [DirectedPath; 2],
    },
    /// A port is up, but a directed route cannot go one hop further.
    #[error("nothing behind port {port} of the switch at {path} can be reached in 63 hops")]
    #[non_exhaustive]
    TooFar {
        /// The route to the switch.
        path: DirectedPath,
        /// Its port.
        port: u8,
    },
    /// There are more nodes than a subnet has LIDs, as when a device makes up a GUID for each reply.
    /// Those after the first 49,151 are left out.
    #[error("there are more nodes than a subnet can have, from the one at {path} on")]
    #[non_exhaustive]
    TooManyNodes {
        /// The route to the first that was left out.
        path: DirectedPath,
    },
    /// Replies contradict each other, as they do when a cable is moved during discovery.
    #[error("the fabric changed at {path} during discovery; discover it again")]
    #[non_exhaustive]
    Changed {
        /// The route on which it showed.
        path: DirectedPath,
    },
}

fn part(port: Option<u8>) -> String {
    port.map_or("the description".into(), |port| format!("port {port}"))
}
