//! The way in to discovery: its options and its progress.

use std::fmt;

use super::Fabric;
use super::walk::Walk;
use crate::{Client, Error};

impl Fabric {
    /// Finds every node and link by directed routes, which need no subnet manager. [`Discovery`] has
    /// the options and the method.
    ///
    /// # Errors
    ///
    /// If the local port fails, or its own node does not answer. Any other trouble is among the
    /// [`problems`](Self::problems).
    pub fn discover(client: &mut Client) -> Result<Self, Error> {
        Discovery::new().run(client)
    }
}

/// A discovery with options.
///
/// ```no_run
/// # let mut client = ib_umad::Client::open_default()?;
/// let fabric = ib_umad::fabric::Discovery::new()
///     .on_progress(|progress| eprint!("\r{} nodes", progress.nodes))
///     .run(&mut client)?;
/// # Ok::<(), ib_umad::Error>(())
/// ```
///
/// It takes one MAD for each node, each link and each port of a switch, and one for each linked port
/// of an adapter. A Mellanox port that shows QDR takes one more, which tells it from FDR10.
///
/// A link that closes a loop could also be a link to a second switch with the same GUID. So the
/// PortInfo of its far end is asked for on a route that leaves that switch by the link and comes
/// straight back, which checks the link with no further MAD. Where replies contradict each other, the
/// earlier one is asked for again: the same answer means a duplicate GUID, and another a change.
///
/// A discovery is not a snapshot. A change to a part that has been read, and is not crossed again,
/// goes unnoticed.
#[derive(Default)]
#[must_use]
pub struct Discovery<'a> {
    pub(super) on_progress: Option<Box<dyn FnMut(Progress) + 'a>>,
    pub(super) probe_both_ends: bool,
}

impl<'a> Discovery<'a> {
    /// What [`Fabric::discover`] does.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `report` after each request has ended, so it should be quick.
    pub fn on_progress(mut self, report: impl FnMut(Progress) + 'a) -> Self {
        self.on_progress = Some(Box::new(report));
        self
    }

    /// Checks each link that closes a loop by asking for the NodeInfo behind both its ends, instead of
    /// by the route out and back. It is off by default, since it takes a MAD more for each such link.
    ///
    /// It finds a duplicate GUID that is otherwise missed: when two switches have one GUID and a cable in
    /// the same port, and the switch behind one of those cables can be reached in no other way.
    pub fn probe_both_ends(mut self, both: bool) -> Self {
        self.probe_both_ends = both;
        self
    }

    /// Walks the fabric.
    ///
    /// # Errors
    ///
    /// As for [`Fabric::discover`].
    pub fn run(self, client: &mut Client) -> Result<Fabric, Error> {
        Walk::discover(self, client)
    }
}

impl fmt::Debug for Discovery<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Discovery")
            .field("probe_both_ends", &self.probe_both_ends)
            .finish_non_exhaustive()
    }
}

/// How far a [`Discovery`] has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The nodes found.
    pub nodes: usize,
    /// The links found.
    pub links: usize,
    /// The requests that have ended, with a reply or without.
    pub requests: usize,
    /// The problems met.
    pub problems: usize,
}
