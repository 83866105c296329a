//! The requests of one sweep, and what each reply does to its port.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use ib_mad_types::Lid;
use ib_mad_types::class::{Class, PerfMgt};
use ib_mad_types::common::ClassPortInfo;
use ib_mad_types::counters::{PortReading, Support};
use ib_mad_types::pma::{
    PortCounters, PortCountersExtended, PortCountersExtendedWire, PortCountersWire,
};

use super::{MonitoredPort, Unread};
use crate::fabric::batch::{Batch, attribute, is_refusal};
use crate::{Client, Error, Response, Ticket};

/// `report` is told how many ports are done.
pub(super) fn sweep(
    ports: &mut [MonitoredPort],
    client: &mut Client,
    report: &mut dyn FnMut(usize),
) -> Result<(), Error> {
    for port in &mut *ports {
        port.forget_last_sweep();
        port.unread = match port.lid {
            None => Some(Unread::NoLid),
            Some(_) => port.shares_lid.then_some(Unread::DuplicateLid),
        };
    }
    Capabilities { ports, next: 0 }.run(client)?;
    let done = ports.iter().filter(|port| port.agent().is_none()).count();
    report(done);
    let mut readings = Readings {
        ports,
        next: 0,
        second: None,
        halves: HashMap::new(),
        done,
        report,
    };
    readings.run(client)
}

impl MonitoredPort {
    /// Where to ask, unless this sweep has given the port up.
    fn agent(&self) -> Option<Lid> {
        self.lid.filter(|_| self.unread.is_none())
    }

    /// The attribute of a reply about this port. Anything else is noted as the reason for a gap.
    fn accept<W>(&mut self, reply: Result<W, Error>, select: fn(&W) -> u8) -> Option<W> {
        let why = match reply {
            Ok(wire) if select(&wire) == self.number => return Some(wire),
            Ok(wire) => Unread::OtherPort {
                number: select(&wire),
            },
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
        client.submit_for_call(*lid, PerfMgt::get::<ClassPortInfo>())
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
    done: usize,
    report: &'a mut dyn FnMut(usize),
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
            true => {
                client.submit_for_call(query.lid, PerfMgt::get_port::<PortCountersExtended>(number))
            }
            false => client.submit_for_call(query.lid, PerfMgt::get_port::<PortCounters>(number)),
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
            self.done += 1;
            (self.report)(self.done);
        } else {
            self.halves.insert(query.index, replies);
        }
    }
}
