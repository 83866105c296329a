//! Joins RMPP segments into the messages that they carry.

mod recent;
mod transfer;

use ib_mad_types::common::{Mad, Method, MgmtClass, TransactionId};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::rmpp::{RmppHeader, RmppType};

use super::consumer::Consumer;
use super::origin::{Address, Origin};
use super::problem::{Problem, Tally};
use super::{header, limits};
use recent::Recent;
use transfer::{Finished, Segment, Transfer};

/// A key is in at most one of the three maps. Each has its own limits, so that what is over
/// never takes the place of what is under way.
#[derive(Default)]
pub(super) struct Transfers {
    open: Recent<Box<Transfer>>,
    finished: Recent<Finished>,
    /// Those that a limit ended. Their other segments would open them again and push out the next.
    evicted: Recent<()>,
    started: u64,
    repeats: Tally,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    route: Option<(Address, Address)>,
    class: MgmtClass,
    method: Method,
    transaction_id: TransactionId,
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
        let is_packet = mad.len() == Mad::SIZE && header::has_free_length(mad);
        let rmpp = RmppHeader::view(mad)
            .ok()
            .filter(|rmpp| is_packet && rmpp.rmpp_version() != 0);
        let Some(rmpp) = rmpp else {
            return consumer.found(origin, mad);
        };
        let key = Key {
            route: origin.route,
            class: rmpp.mad_header().mgmt_class(),
            method: rmpp.mad_header().method(),
            transaction_id: rmpp.mad_header().transaction_id(),
        };
        match rmpp.rmpp_type() {
            // A program leaves the segment number to the kernel, as zero.
            RmppType::DATA if rmpp.data1() != 0 => {
                let segment = Segment {
                    number: rmpp.data1(),
                    origin,
                    packet: mad,
                };
                return self.accept_segment(key, segment, consumer);
            }
            RmppType::STOP | RmppType::ABORT => {
                for key in [key, key.reversed()] {
                    if let Some(transfer) = self.open.remove(key) {
                        transfer.give_up(|_| Problem::Aborted, &mut self.repeats, consumer);
                    }
                }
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

    /// Opens a transfer, or else deals with the segment as a late one of a transfer that is over.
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
                    key.class,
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
                // By size alone a sound transfer would yield to many that have stalled, and by age
                // alone many sound ones would yield to one that is too large.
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
