//! Joins RMPP segments into the messages that they carry.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hasher};

use ib_mad_types::common::{Mad, Method, MgmtClass, TransactionId};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::rmpp::{Progress, Reassembler, RmppError, RmppHeader, RmppType};

use super::problem::Tally;
use super::{Address, Origin, Problem, Sink, header, limits};

#[derive(Default)]
pub(super) struct Transfers {
    /// Finished ones stay until their place is needed, so that late repeats are known as such.
    known: HashMap<Key, Transfer>,
    started: u64,
    held: usize,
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

struct Transfer {
    number: u64,
    origin: Origin<'static>,
    class: MgmtClass,
    reassembler: Reassembler,
    message: Vec<u8>,
    /// Segments that came after a gap, to print one by one if it is never filled.
    ahead: Vec<(u32, Origin<'static>, Vec<u8>)>,
    digests: Digests,
    /// Those of the finished transfer that had this key, which this one may only be repeating.
    earlier: Digests,
}

/// What each segment held, by its number. They outlast the data.
type Digests = BTreeMap<u32, u64>;

fn digest(packet: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(&packet[RmppHeader::SIZE..]);
    hasher.finish()
}

impl Transfers {
    /// Passes on a MAD, or holds it until its message is whole.
    pub(super) fn accept(&mut self, origin: &Origin<'static>, mad: &[u8], sink: &mut dyn Sink) {
        // Any other length is a message before the kernel split it or after it joined it.
        let is_packet = mad.len() == Mad::SIZE && header::has_free_length(mad);
        let rmpp = RmppHeader::view(mad)
            .ok()
            .filter(|rmpp| is_packet && rmpp.rmpp_version() != 0);
        let Some(rmpp) = rmpp else {
            return sink.found(origin, mad);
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
                return self.accept_segment(key, rmpp.data1(), origin, mad, sink);
            }
            RmppType::STOP | RmppType::ABORT => {
                self.give_up(key, |_| Problem::Aborted, sink);
                self.give_up(key.reversed(), |_| Problem::Aborted, sink);
            }
            _ => {}
        }
        sink.found(origin, mad);
    }

    fn accept_segment(
        &mut self,
        key: Key,
        segment: u32,
        origin: &Origin<'static>,
        packet: &[u8],
        sink: &mut dyn Sink,
    ) {
        let mut earlier = Digests::new();
        let is_replaced = |known: &&Transfer| segment == 1 && known.is_replaced_by(packet);
        if let Some(known) = self.known.get(&key).filter(is_replaced) {
            if known.reassembler.is_complete() {
                earlier = known.digests.clone();
            }
            self.give_up(key, unfinished, sink);
        }
        if self.known.len() == limits::TRANSFERS && !self.known.contains_key(&key) {
            let by_age =
                |transfer: &Transfer| (!transfer.reassembler.is_complete(), transfer.number);
            if let Some(oldest) = self.least(by_age) {
                self.give_up(oldest, |_| Problem::TooManyTransfers, sink);
            }
        }
        self.started += 1;
        let transfer = self.known.entry(key).or_insert_with(|| Transfer {
            number: self.started,
            origin: *origin,
            class: key.class,
            reassembler: Reassembler::new(),
            message: Vec::new(),
            ahead: Vec::new(),
            digests: Digests::new(),
            earlier: Digests::new(),
        });
        self.held -= transfer.held();
        transfer.earlier.append(&mut earlier);
        let progress = transfer.receive(segment, origin, packet, sink);
        self.held += transfer.held();

        match progress {
            Ok(Progress::Stored) => {}
            Ok(Progress::Duplicate) if transfer.digests.get(&segment) != Some(&digest(packet)) => {
                sink.found(origin, packet);
                sink.problem(Some(origin.place), &Problem::ChangedSegment(segment));
            }
            Ok(Progress::Duplicate) => self.repeats.add(origin.place),
            // Nothing can follow the only segment but the whole message again.
            Ok(Progress::Complete { .. }) if segment == 1 => self.give_up(key, unfinished, sink),
            Ok(Progress::Complete { .. }) => {}
            Ok(_) => sink.found(origin, packet),
            Err(error) => {
                if transfer.origin.place == origin.place {
                    self.held -= transfer.held();
                    self.known.remove(&key);
                }
                sink.found(origin, packet);
                sink.problem(Some(origin.place), &Problem::Transfer(error));
            }
        }
        if self.held > limits::TRANSFER_DATA {
            if let Some(largest) = self.least(|transfer| std::cmp::Reverse(transfer.held())) {
                self.give_up(largest, |_| Problem::TooMuchTransferData, sink);
            }
        }
    }

    fn least<T: Ord>(&self, measure: impl Fn(&Transfer) -> T) -> Option<Key> {
        let least = self
            .known
            .iter()
            .min_by_key(|(_, transfer)| measure(transfer));
        least.map(|(key, _)| *key)
    }

    /// Forgets a transfer. If it is unfinished, this prints what there is of it and reports it.
    fn give_up(&mut self, key: Key, problem: fn(u32) -> Problem, sink: &mut dyn Sink) {
        let Some(transfer) = self.known.remove(&key) else {
            return;
        };
        self.held -= transfer.held();
        let Some(missing) = transfer.reassembler.missing().next() else {
            return;
        };
        let is_repeat = |(number, digest)| transfer.earlier.get(number) == Some(digest);
        if !transfer.earlier.is_empty() && transfer.digests.iter().all(is_repeat) {
            for _ in &transfer.digests {
                self.repeats.add(transfer.origin.place);
            }
            return;
        }
        if missing > 1 {
            let headers = transfer.class.data_offset();
            let len = headers + (missing as usize - 1) * (Mad::SIZE - headers);
            let origin = Origin {
                segments: Some(missing - 1),
                ..transfer.origin
            };
            sink.found(&origin, &transfer.message[..len]);
        }
        for (_, origin, packet) in transfer.ahead.iter().filter(|held| held.0 > missing) {
            sink.found(origin, packet);
        }
        sink.problem(Some(transfer.origin.place), &problem(missing));
    }

    pub(super) fn finish(&mut self, sink: &mut dyn Sink) {
        while let Some(oldest) = self.least(|transfer| transfer.number) {
            self.give_up(oldest, unfinished, sink);
        }
        if let Some((place, count)) = self.repeats.0 {
            sink.problem(Some(place), &Problem::RepeatedSegments { count });
        }
    }
}

fn unfinished(missing: u32) -> Problem {
    Problem::Unfinished { missing }
}

impl Transfer {
    fn held(&self) -> usize {
        let digests = self.digests.len() + self.earlier.len();
        self.message.len() + self.ahead.len() * Mad::SIZE + digests * size_of::<(u32, u64)>()
    }

    fn first_missing(&self) -> Option<u32> {
        self.reassembler.missing().next()
    }

    /// Whether a first segment opens a new message with the same transaction id.
    fn is_replaced_by(&self, first: &[u8]) -> bool {
        self.first_missing()
            .is_none_or(|missing| missing > 1 && !self.message.starts_with(first))
    }

    fn receive(
        &mut self,
        segment: u32,
        origin: &Origin<'static>,
        packet: &[u8],
        sink: &mut dyn Sink,
    ) -> Result<Progress, RmppError> {
        let progress = loop {
            match self.reassembler.receive(packet, &mut self.message) {
                Err(RmppError::BufferTooSmall { needed, .. }) => self.message.resize(needed, 0),
                result => break result?.progress,
            }
        };
        if matches!(progress, Progress::Stored | Progress::Complete { .. }) {
            self.digests.insert(segment, digest(packet));
        }
        match progress {
            Progress::Complete { len } => {
                let segments = self.reassembler.segment_count().filter(|&count| count > 1);
                sink.found(
                    &Origin {
                        segments,
                        ..*origin
                    },
                    &self.message[..len],
                );
                (self.message, self.ahead) = (Vec::new(), Vec::new());
                self.earlier.clear();
            }
            Progress::Stored if self.first_missing() < Some(segment) => {
                self.ahead.push((segment, *origin, packet.to_vec()));
            }
            _ => {}
        }
        Ok(progress)
    }
}
