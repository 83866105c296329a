//! The counters of every linked port, read again and again.

use std::collections::HashMap;
use std::mem;
use std::ops::Range;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use ib_mad_types::class::{Class, PerfMgt};
use ib_mad_types::common::ClassPortInfo;
use ib_mad_types::counters::{PortCounts, PortReading, PortTotals, Support};
use ib_mad_types::pma::{
    PortCounters, PortCountersExtended, PortCountersExtendedWire, PortCountersWire,
};
use ib_mad_types::{Guid, Lid};

use super::batch::{Batch, attribute, is_refusal};
use super::{Fabric, Node, NodePort};
use crate::{Client, Error, Response, Ticket};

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
    /// The agent answered with the counters of the port that has this number.
    #[error("its agent answered for port {0}")]
    OtherPort(u8),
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
        for port in &mut self.ports {
            port.forget_last_sweep();
            port.unread = match port.lid {
                None => Some(Unread::NoLid),
                Some(_) => port.shares_lid.then_some(Unread::DuplicateLid),
            };
        }
        let ports = &mut self.ports;
        Capabilities { ports, next: 0 }.run(client)?;
        Readings {
            ports,
            next: 0,
            second: None,
            halves: HashMap::new(),
        }
        .run(client)
    }

    /// The ports, in the fabric's order.
    pub fn ports(&self) -> &[MonitoredPort] {
        &self.ports
    }
}

impl MonitoredPort {
    /// The GUID of its node, for [`Fabric::node_by_guid`].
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

    /// Where to ask, unless this sweep has given the port up.
    fn agent(&self) -> Option<Lid> {
        self.lid.filter(|_| self.unread.is_none())
    }

    /// The attribute of a reply about this port. Anything else is noted as the reason for a gap.
    fn accept<W>(&mut self, reply: Result<W, Error>, select: fn(&W) -> u8) -> Option<W> {
        let why = match reply {
            Ok(wire) if select(&wire) == self.number => return Some(wire),
            Ok(wire) => Unread::OtherPort(select(&wire)),
            Err(error) => Unread::Failed(Arc::new(error)),
        };
        // A loss must not be hidden by a refusal.
        if !self.has_lost_a_reply() {
            self.unread = Some(why);
        }
        None
    }

    fn has_lost_a_reply(&self) -> bool {
        matches!(&self.unread, Some(Unread::Failed(error)) if !is_refusal(error))
    }

    fn record(&mut self, support: Support, replies: &Replies) {
        let (basic, extended) = (replies.basic.as_ref(), replies.extended.as_ref());
        let (Ok(reading), Some(now)) = (PortReading::new(support, basic, extended), replies.at)
        else {
            return;
        };
        if let Some((totals, then)) = self.totals.get_mut().zip(self.counted_at.as_mut()) {
            let counts = totals.update(reading.clone()).ok();
            self.interval = counts.map(|counts| Box::new((counts, now - *then)));
            *then = now;
        } else if !self.has_lost_a_reply() {
            // Totals could never make up for a loss in their first reading.
            self.counted_at = Some(now);
        }
        self.reading = Some((reading, now));
    }
}

/// Asks the agents that have not yet said which counters they have.
struct Capabilities<'a> {
    ports: &'a mut [MonitoredPort],
    next: usize,
}

impl Batch for Capabilities<'_> {
    /// An agent and its ports.
    type Task = (Lid, Range<usize>);

    fn next_task(&mut self) -> Option<Self::Task> {
        for ports in self.ports[self.next..].chunk_by(|a, b| a.lid == b.lid) {
            let start = self.next;
            self.next += ports.len();
            let is_new = ports.iter().any(|port| port.support.is_none());
            if let Some(lid) = ports[0].agent().filter(|_| is_new) {
                return Some((lid, start..self.next));
            }
        }
        None
    }

    fn submit(&self, (lid, _): &Self::Task, client: &mut Client) -> Result<Ticket, Error> {
        client.submit(*lid, PerfMgt::get::<ClassPortInfo>())
    }

    fn finish(&mut self, (_, ports): Self::Task, result: Result<Response, Error>) {
        let support = match attribute::<ClassPortInfo>(result) {
            Ok(info) => Ok(Support::from_class_port_info(&info)),
            Err(error) if is_refusal(&error) => Ok(Support::default()),
            Err(error) => Err(Unread::Failed(Arc::new(error))),
        };
        for port in &mut self.ports[ports] {
            match &support {
                Ok(support) => port.support = Some(*support),
                Err(why) => port.unread = Some(why.clone()),
            }
        }
    }
}

/// Asks each port for the attributes that its agent has.
struct Readings<'a> {
    ports: &'a mut [MonitoredPort],
    next: usize,
    /// The other request for the port that was last taken up.
    second: Option<Query>,
    /// By port, what has come of the first of two requests.
    halves: HashMap<usize, Replies>,
}

#[derive(Clone, Copy)]
struct Query {
    index: usize,
    lid: Lid,
    support: Support,
    is_extended: bool,
}

impl Query {
    fn is_one_of_two(&self) -> bool {
        self.support.needs_port_counters() && self.support.needs_port_counters_extended()
    }
}

#[derive(Default)]
struct Replies {
    basic: Option<PortCountersWire>,
    extended: Option<PortCountersExtendedWire>,
    /// When the traffic counters came, since rates are mostly of those.
    at: Option<Instant>,
}

impl Batch for Readings<'_> {
    type Task = Query;

    fn next_task(&mut self) -> Option<Query> {
        if let Some(query) = self.second.take() {
            return Some(query);
        }
        let query = (self.next..self.ports.len()).find_map(|index| {
            self.next = index + 1;
            let (lid, support) = self.ports[index].agent().zip(self.ports[index].support)?;
            Some(Query {
                index,
                lid,
                support,
                is_extended: support.needs_port_counters_extended(),
            })
        })?;
        self.second = query.is_one_of_two().then_some(Query {
            is_extended: false,
            ..query
        });
        Some(query)
    }

    fn submit(&self, query: &Query, client: &mut Client) -> Result<Ticket, Error> {
        let number = self.ports[query.index].number;
        match query.is_extended {
            true => client.submit(query.lid, PerfMgt::get_port::<PortCountersExtended>(number)),
            false => client.submit(query.lid, PerfMgt::get_port::<PortCounters>(number)),
        }
    }

    fn finish(&mut self, query: Query, result: Result<Response, Error>) {
        let port = &mut self.ports[query.index];
        let earlier = self.halves.remove(&query.index);
        let is_last = earlier.is_some() || !query.is_one_of_two();
        let mut replies = earlier.unwrap_or_default();
        if query.is_extended {
            let reply = attribute::<PortCountersExtended>(result);
            replies.extended = port.accept(reply, |wire| wire.port_select());
            replies.at = replies.extended.map(|_| Instant::now()).or(replies.at);
        } else {
            let reply = attribute::<PortCounters>(result);
            replies.basic = port.accept(reply, |wire| wire.port_select());
            replies.at = replies.at.or_else(|| replies.basic.map(|_| Instant::now()));
        }
        if is_last {
            port.record(query.support, &replies);
        } else {
            self.halves.insert(query.index, replies);
        }
    }
}
