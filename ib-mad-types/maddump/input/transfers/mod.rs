//! Joins RMPP segments into the messages that they carry.

mod recent;
mod transfer;

use ib_mad_types::common::{Mad, Method};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::rmpp::{self, RmppHeader, RmppType};
use ib_mad_types::{MadView, Part, TransactionKey};

use super::consumer::Consumer;
use super::limits;
use super::origin::{Origin, Route};
use super::problem::{Problem, Tally};
use recent::Recent;
use transfer::{Finished, Segment, Transfer};

/// A key is in at most one of the three maps. Each has its own limits, so that ended transfers
/// never push out open ones.
#[derive(Default)]
pub(super) struct Transfers {
    open: Recent<Box<Transfer>>,
    finished: Recent<Finished>,
    /// Transfers dropped for a limit. If forgotten, their later segments would reopen them and evict others.
    evicted: Recent<()>,
    started: u64,
    repeats: Tally,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    route: Option<Route>,
    /// The high half of the id. It alone tells two agents of one port apart, or two senders in a
    /// dump without addresses.
    agent: u32,
    transaction: TransactionKey,
    method: Method,
}

impl Key {
    fn reversed(self) -> Self {
        Self {
            route: self
                .route
                .map(|(source, destination)| (destination, source)),
            method: Method(self.method.0 ^ 0x80),
            ..self
        }
    }
}

impl Transfers {
    /// Passes on a MAD, or holds it until its message is whole.
    pub(super) fn accept(
        &mut self,
        origin: &Origin<'static>,
        mad: &[u8],
        consumer: &mut dyn Consumer,
    ) {
        // Any other length is a message before the kernel split it or after it joined it.
        let (Mad::SIZE, Ok(view), Ok(header)) =
            (mad.len(), MadView::parse(mad), RmppHeader::view(mad))
        else {
            return consumer.found(origin, mad);
        };
        let key = Key {
            route: origin.route,
            agent: view.transaction_id().high(),
            transaction: view.transaction_key(),
            method: view.method(),
        };
        match (view.part(), header.rmpp_type()) {
            (Part::Control, RmppType::STOP | RmppType::ABORT) => {
                for key in [key, key.reversed()] {
                    if let Some(transfer) = self.open.remove(key) {
                        transfer.give_up(|_| Problem::Aborted, &mut self.repeats, consumer);
                    }
                }
            }
            // Segment number 0 is a program's whole message, which the kernel has yet to number.
            _ if header.data1() != 0 && rmpp::is_segment(mad) => {
                let segment = Segment {
                    number: header.data1(),
                    origin,
                    packet: mad,
                };
                return self.accept_segment(key, segment, consumer);
            }
            _ => {}
        }
        consumer.found(origin, mad);
    }

    fn accept_segment(&mut self, key: Key, segment: Segment, consumer: &mut dyn Consumer) {
        let mut transfer = match self.open.remove(key) {
            Some(transfer) if !transfer.is_replaced_by(segment) => transfer,
            replaced => {
                if let Some(replaced) = replaced {
                    replaced.give_up(unfinished, &mut self.repeats, consumer);
                }
                let Some(transfer) = self.start(key, segment, consumer) else {
                    return;
                };
                transfer
            }
        };
        transfer.receive(segment, &mut self.repeats, consumer);
        if transfer.first_missing().is_none() {
            if let Some(finished) = transfer.finish(segment.origin, consumer) {
                self.finished.insert(key, finished);
            }
        } else if !transfer.is_empty() {
            self.open.insert(key, transfer);
        }
        self.keep_limits(consumer);
    }

    /// Opens a transfer, unless the segment belongs to one that has finished or was evicted.
    fn start(
        &mut self,
        key: Key,
        segment: Segment,
        consumer: &mut dyn Consumer,
    ) -> Option<Box<Transfer>> {
        let is_late = segment.number > 1;
        if self.evicted.remove(key).is_some() && is_late {
            self.evicted.insert(key, ());
            consumer.found(segment.origin, segment.packet);
            return None;
        }
        match self.finished.remove(key) {
            Some(mut finished) if is_late => {
                finished.receive(segment, &mut self.repeats, consumer);
                self.finished.insert(key, finished);
                None
            }
            earlier => {
                self.started += 1;
                Some(Transfer::new(
                    self.started,
                    segment.origin,
                    key.transaction.mgmt_class(),
                    earlier,
                ))
            }
        }
    }

    fn keep_limits(&mut self, consumer: &mut dyn Consumer) {
        loop {
            let (victim, problem): (_, fn(u32) -> Problem) = if self.open.len() > limits::TRANSFERS
            {
                (self.open.pop_oldest(), |missing| {
                    Problem::TooManyTransfers { missing }
                })
            } else if self.open.weight() > limits::TRANSFER_DATA {
                // Size times age: evicting the largest would drop a healthy transfer to keep many
                // stalled ones, and evicting the oldest would drop many to keep one that is too large.
                (self.open.pop_costliest(), |missing| {
                    Problem::TooMuchTransferData { missing }
                })
            } else {
                break;
            };
            let Some((key, transfer)) = victim else { break };
            if transfer.give_up(problem, &mut self.repeats, consumer) {
                self.evicted.insert(key, ());
            }
        }
        while self.finished.len() > limits::FINISHED_TRANSFERS
            || self.finished.weight() > limits::FINISHED_DIGESTS
        {
            self.finished.pop_oldest();
        }
        while self.evicted.len() > limits::EVICTED_TRANSFERS {
            self.evicted.pop_oldest();
        }
    }

    pub(super) fn finish(&mut self, consumer: &mut dyn Consumer) {
        let mut open = Vec::from_iter(self.open.drain());
        open.sort_by_key(|transfer| transfer.number);
        for transfer in open {
            transfer.give_up(unfinished, &mut self.repeats, consumer);
        }
        if let Some((place, count)) = self.repeats.0 {
            consumer.problem(Some(place), &Problem::RepeatedSegments { count });
        }
    }
}

fn unfinished(missing: u32) -> Problem {
    Problem::Unfinished { missing }
}
