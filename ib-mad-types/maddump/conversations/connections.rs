//! Follows CM connections from REQ to DREP.
//!
//! A message belongs to the connection with its addresses, or those of the alternate path, and its
//! communication ids. A connection is given out at its REJ, or when each DREQ has its DREP, and
//! what is repeated after that is left out. While an end waits for an answer, the connection ages
//! out by the capture's clock, once the timeouts and retries in its REQ and MRA are used up. An
//! established one never does.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

use ib_mad_types::MadView;
use ib_mad_types::cm::CommId;
use ib_mad_types::common::TransactionId;

use super::connection::Side;
use super::connection_memory::Latest;
use super::connection_message::{Body, End, Message};
use super::connection_progress::{Progress, ids_agree};
use super::exchange::Doubt;
use super::limits;
use super::outlet::Outlet;
use crate::input::Origin;

type Ids = [Option<CommId>; 2];

/// Counts connections in the order in which they began.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Serial(u64);

/// What tells the repeated messages of a connection that has ended.
#[derive(Clone, Copy)]
struct Ended {
    ids: Ids,
    /// The transaction id of a REQ that was rejected.
    rejected: Option<TransactionId>,
    time: Option<Duration>,
    deadline: Option<Duration>,
}

#[derive(Default)]
pub(super) struct Connections {
    open: BTreeMap<Serial, Box<Progress>>,
    by_end: HashMap<End, Serial>,
    with_alternate: HashMap<Ids, Serial>,
    deadlines: BTreeSet<(Duration, Serial)>,
    ended: Latest<End, Ended>,
    next: Serial,
}

impl Connections {
    /// Gives out what has aged out by `now`.
    fn age(&mut self, now: Duration, outlet: &mut Outlet<'_>) {
        while let Some(&(_, serial)) = self.deadlines.first().filter(|(at, _)| *at < now) {
            self.give_out(serial, None, outlet);
        }
    }

    /// Takes every MAD, since any shows the time.
    pub(super) fn accept(
        &mut self,
        origin: &Origin<'_>,
        mad: MadView<'_>,
        outlet: &mut Outlet<'_>,
    ) {
        if let Some(now) = origin.time {
            self.age(now, outlet);
        }
        let Some(message) = Message::read(origin, &mad) else {
            return;
        };
        let (serial, sender) = match self.find(&message) {
            Some(found) => found,
            None if self.is_late(&message) => return,
            None => self.begin(origin, &message),
        };
        let Some(mut progress) = self.take(serial) else {
            return;
        };
        progress.advance(origin, &message, sender);
        if progress.has_ended() {
            let ended = Ended {
                ids: progress.ids,
                rejected: progress.is_rejected().then_some(progress.transaction_id),
                time: origin.time,
                deadline: progress.deadline,
            };
            progress
                .ends()
                .for_each(|end| self.ended.insert(end, ended));
            report(*progress, None, outlet);
        } else {
            self.put(serial, progress, outlet);
        }
    }

    /// Gives out all that are open, the oldest first.
    pub(super) fn finish(&mut self, outlet: &mut Outlet<'_>) {
        while let Some((&serial, _)) = self.open.first_key_value() {
            self.give_out(serial, Some(Doubt::InputEnded), outlet);
        }
    }

    /// The open connection that a message belongs to, and the side that sent it.
    fn find(&self, message: &Message<'_>) -> Option<(Serial, Side)> {
        let owned = |serial: &Serial, sender| {
            let progress = self.open.get(serial)?;
            progress.owns(message, sender).then_some(progress)
        };
        let sent_by = |&sender: &Side| {
            let mut named = message.ends(sender).filter_map(|end| self.by_end.get(&end));
            let migrated = || {
                let serial = self.with_alternate.get(&message.ids(sender))?;
                (owned(serial, sender)?.alternate == message.addresses(sender)).then_some(serial)
            };
            let serial = named.find(|serial| owned(serial, sender).is_some());
            Some((*serial.or_else(migrated)?, sender))
        };
        message.senders().iter().find_map(sent_by).or_else(|| {
            let serial = self.by_end.get(&message.unturned_requester()?)?;
            let is_answer = owned(serial, Side::Passive)?.transaction_id == message.transaction_id;
            is_answer.then_some((*serial, Side::Passive))
        })
    }

    /// Whether a message belongs to a connection that has ended.
    fn is_late(&self, message: &Message<'_>) -> bool {
        let sent_by = |&sender: &Side| {
            let mut ended = message.ends(sender).filter_map(|end| self.ended.get(&end));
            ended.any(|ended| ids_agree(ended.ids, message.ids(sender)))
        };
        !matches!(message.body, Body::Req(_)) && message.senders().iter().any(sent_by)
    }

    fn begin(&mut self, origin: &Origin<'_>, message: &Message<'_>) -> (Serial, Side) {
        let sender = message.senders()[0];
        let mut progress = Progress::new(origin, message, sender);
        if let Body::Req(_) = message.body {
            // A REQ whose REJ was lost comes again, and gets the same REJ.
            let mut ended = message.ends(sender).filter_map(|end| self.ended.get(&end));
            progress.repeats_rejected = ended.any(|ended| {
                ended.rejected == Some(message.transaction_id)
                    && (ended.time..=ended.deadline).contains(&origin.time)
            });
        }
        let serial = self.next;
        self.next.0 += 1;
        self.open.insert(serial, Box::new(progress));
        (serial, sender)
    }

    /// Enters a connection in every index, and gives out those that it displaces.
    fn put(&mut self, serial: Serial, progress: Box<Progress>, outlet: &mut Outlet<'_>) {
        for end in progress.ends() {
            if let Some(&earlier) = self.by_end.get(&end) {
                self.give_out(earlier, Some(Doubt::IdReused), outlet);
            }
            self.by_end.insert(end, serial);
        }
        if progress.alternate.is_some() {
            self.with_alternate.insert(progress.ids, serial);
        }
        self.deadlines
            .extend(progress.deadline.map(|at| (at, serial)));
        self.open.insert(serial, progress);
        let is_over_limit = self.open.len() > limits::OPEN_CONNECTIONS;
        if let Some(&oldest) = self.open.keys().next().filter(|_| is_over_limit) {
            self.give_out(oldest, Some(Doubt::Dropped), outlet);
        }
    }

    /// Takes a connection out of every index.
    fn take(&mut self, serial: Serial) -> Option<Box<Progress>> {
        let progress = self.open.remove(&serial)?;
        for end in progress.ends() {
            self.by_end.remove(&end);
        }
        if self.with_alternate.get(&progress.ids) == Some(&serial) {
            self.with_alternate.remove(&progress.ids);
        }
        if let Some(at) = progress.deadline {
            self.deadlines.remove(&(at, serial));
        }
        Some(progress)
    }

    fn give_out(&mut self, serial: Serial, cut: Option<Doubt>, outlet: &mut Outlet<'_>) {
        if let Some(progress) = self.take(serial) {
            report(*progress, cut, outlet);
        }
    }
}

fn report(progress: Progress, cut: Option<Doubt>, outlet: &mut Outlet<'_>) {
    if !progress.is_echo() {
        let shows_way_back = progress
            .addresses
            .is_none_or(|ends| outlet.directions.shows_way_back(ends));
        outlet.send(&progress.into_exchange(cut, shows_way_back));
    }
}
