//! The counters of every linked port, read again and again.

mod sweep;

use std::collections::HashMap;
use std::mem;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use ib_mad_types::counters::{PortCounts, PortReading, PortTotals, Support};
use ib_mad_types::{Guid, Lid};

use super::{Fabric, Node, NodePort};
use crate::{Client, Error};

/// The counters of every linked port of a [`Fabric`]. It never clears one.
///
/// Each agent is asked once which counters it has. A [sweep](Self::sweep) then takes one or two MADs
/// for each port. To clear counters that are about to stick, see [`PortTotals::needs_clear`].
///
/// ```no_run
/// # use std::{thread, time::Duration};
/// # use ib_umad::fabric::{Counters, Fabric};
/// # let mut client = ib_umad::Client::open_default()?;
/// let mut counters = Counters::new(&Fabric::discover(&mut client)?);
/// counters.sweep(&mut client)?;
/// thread::sleep(Duration::from_secs(10));
/// counters.sweep(&mut client)?;
/// for port in counters.ports() {
///     if let Some((counts, elapsed)) = port.interval() {
///         let rate = counts.xmit_bytes().map(|bytes| bytes.per_second(elapsed));
///         println!("{}[{}] {rate:?}", port.node_guid(), port.number());
///     }
/// }
/// # Ok::<(), ib_umad::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Counters {
    /// The ports of one agent are together.
    ports: Vec<MonitoredPort>,
}

/// One port of [`Counters`], as the last sweep left it.
#[derive(Clone, Debug)]
pub struct MonitoredPort {
    node_guid: Guid,
    number: u8,
    lid: Option<Lid>,
    shares_lid: bool,
    support: Option<Support>,
    reading: Option<(PortReading, Instant)>,
    /// Made from the first reading when they are needed, since they take several times its memory.
    totals: OnceLock<Box<PortTotals>>,
    /// The time of the last reading that the totals count.
    counted_at: Option<Instant>,
    interval: Option<Box<(PortCounts, Duration)>>,
    unread: Option<Unread>,
}

/// Why a sweep did not get all counters of a port.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unread {
    /// Counters are asked for by LID, and the port has none.
    #[error("it has no LID; is a subnet manager running?")]
    NoLid,
    /// Another port has the same LID, so a reply could be from either.
    #[error("another port has the same LID")]
    DuplicateLid,
    /// A request failed. If it was for the agent's capabilities, all its ports have this error.
    #[error(transparent)]
    Failed(Arc<Error>),
    /// The agent answered with the counters of another port.
    #[error("its agent answered for port {number}")]
    #[non_exhaustive]
    OtherPort {
        /// That port's number.
        number: u8,
    },
}

impl Counters {
    /// Prepares to read the ports of `fabric` that have a link, or are up with a silent node behind
    /// them. It sends nothing.
    pub fn new(fabric: &Fabric) -> Self {
        let ports = fabric.nodes().flat_map(Node::ports);
        let linked = ports.filter(|port| port.peer().is_some() || port.active().is_some());
        Self {
            ports: linked.map(MonitoredPort::new).collect(),
        }
    }

    /// Moves on to a later discovery. A port that is in both keeps its totals, even if its LID has changed.
    pub fn follow(&mut self, fabric: &Fabric) {
        let key = |port: &MonitoredPort| (port.node_guid, port.number);
        let mut old: HashMap<_, _> = self.ports.iter_mut().map(|old| (key(old), old)).collect();
        let mut new = Self::new(fabric);
        for port in &mut new.ports {
            if let Some(old) = old.remove(&key(port)) {
                old.forget_last_sweep();
                port.totals = mem::take(&mut old.totals);
                (port.support, port.counted_at) = (old.support, old.counted_at);
            }
        }
        *self = new;
    }

    /// Reads every port once. Those that could not be read [say why](MonitoredPort::unread), and are
    /// tried again by the next sweep.
    ///
    /// # Errors
    ///
    /// If the local port fails.
    pub fn sweep(&mut self, client: &mut Client) -> Result<(), Error> {
        self.sweep_with_progress(client, |_| ())
    }

    /// Like [`sweep`](Self::sweep), and tells `report` how many of the [ports](Self::ports) have been
    /// read or given up: once when the agents have said what they have, and then after each port.
    ///
    /// # Errors
    ///
    /// As for that.
    pub fn sweep_with_progress(
        &mut self,
        client: &mut Client,
        mut report: impl FnMut(usize),
    ) -> Result<(), Error> {
        sweep::sweep(&mut self.ports, client, &mut report)
    }

    /// The ports, in the fabric's order.
    pub fn ports(&self) -> &[MonitoredPort] {
        &self.ports
    }
}

impl MonitoredPort {
    /// The same port in a discovery, with its node's name and its link. `None` if that does not have it.
    pub fn in_fabric<'a>(&self, fabric: &'a Fabric) -> Option<NodePort<'a>> {
        let &node = fabric.by_node_guid.get(&self.node_guid)?;
        fabric.node(node).port(self.number)
    }

    /// The GUID of its node.
    pub const fn node_guid(&self) -> Guid {
        self.node_guid
    }

    /// Its number on that node.
    pub const fn number(&self) -> u8 {
        self.number
    }

    /// The LID of its agent.
    pub const fn lid(&self) -> Option<Lid> {
        self.lid
    }

    /// The counters that its agent has, once it has said. One that refuses to say has the basic ones.
    pub const fn support(&self) -> Option<Support> {
        self.support
    }

    /// What the counters held in the last sweep, and when the reply came. Those of a lost reply are
    /// absent, and this is `None` if no reply came.
    pub fn reading(&self) -> Option<(&PortReading, Instant)> {
        self.reading.as_ref().map(|(reading, at)| (reading, *at))
    }

    /// What was counted since the first sweep that lost none of this port's replies.
    pub fn totals(&self) -> Option<&PortTotals> {
        if let (Some((first, _)), Some(_)) = (&self.reading, self.counted_at) {
            self.totals
                .get_or_init(|| Box::new(PortTotals::new(first.clone())));
        }
        self.totals.get().map(Box::as_ref)
    }

    /// What was counted between the last sweep's reading and the one before, and how long that was.
    /// It spans any sweeps in which the port did not answer at all.
    pub fn interval(&self) -> Option<(&PortCounts, Duration)> {
        let (counts, elapsed) = self.interval.as_deref()?;
        Some((counts, *elapsed))
    }

    /// Why the last sweep missed some or all of its counters.
    pub const fn unread(&self) -> Option<&Unread> {
        self.unread.as_ref()
    }

    fn new(port: NodePort) -> Self {
        let is_shared = |lid| port.fabric.ports_by_lid(lid).nth(1).is_some();
        Self {
            node_guid: port.node().guid(),
            number: port.number(),
            lid: port.lid(),
            shares_lid: port.lid().is_some_and(is_shared),
            support: None,
            reading: None,
            totals: OnceLock::new(),
            counted_at: None,
            interval: None,
            unread: None,
        }
    }

    fn forget_last_sweep(&mut self) {
        // The reading may be the first, from which the totals have yet to be made.
        self.totals();
        (self.reading, self.interval) = (None, None);
    }
}
