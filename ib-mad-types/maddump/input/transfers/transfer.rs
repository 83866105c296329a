//! One RMPP transfer, while it is under way and after it has finished.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};

use ib_mad_types::common::{Mad, MgmtClass};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::rmpp::{Progress, Reassembler, RmppError, RmppHeader};

use super::super::consumer::Consumer;
use super::super::origin::Origin;
use super::super::problem::{Problem, Tally};
use super::recent::Weight;

#[derive(Clone, Copy)]
pub(super) struct Segment<'a> {
    pub(super) number: u32,
    pub(super) origin: &'a Origin<'static>,
    pub(super) packet: &'a [u8],
}

impl Segment<'_> {
    fn digest(self) -> u64 {
        let mut hasher = DefaultHasher::new();
        hasher.write(&self.packet[RmppHeader::SIZE..]);
        hasher.finish()
    }

    fn copy(self) -> Held {
        (*self.origin, self.packet.to_vec())
    }

    /// Prints and reports a segment that is no part of its message.
    fn refuse(self, problem: Problem, consumer: &mut dyn Consumer) {
        consumer.found(self.origin, self.packet);
        consumer.problem(Some(self.origin.place), &problem);
    }

    /// Counts a repeated segment, or reports it if its data differs from the first copy's `digest`.
    fn came_again(self, digest: Option<&u64>, repeats: &mut Tally, consumer: &mut dyn Consumer) {
        if digest == Some(&self.digest()) {
            repeats.add(self.origin.place);
        } else {
            self.refuse(Problem::ChangedSegment(self.number), consumer);
        }
    }
}

type Held = (Origin<'static>, Vec<u8>);

pub(super) struct Transfer {
    /// Orders transfers by their start.
    pub(super) number: u64,
    origin: Origin<'static>,
    class: MgmtClass,
    reassembler: Reassembler,
    message: Vec<u8>,
    /// Segments that came after a gap, to print one by one if it is never filled.
    ahead: BTreeMap<u32, Held>,
    /// Segments so far after a gap that the reassembler cannot take them yet.
    waiting: BTreeMap<u32, Held>,
    /// What each segment held, by its number.
    digests: BTreeMap<u32, u64>,
    /// The finished transfer that had this key, which this one may only be repeating.
    earlier: Option<Finished>,
}

impl Weight for Box<Transfer> {
    fn weight(&self) -> usize {
        self.message.len()
            + (self.ahead.len() + self.waiting.len()) * (Mad::SIZE + size_of::<Held>())
            + self.digests.len() * size_of::<(u32, u64)>()
            + self.earlier.as_ref().map_or(0, Weight::weight)
    }
}

impl Transfer {
    pub(super) fn new(
        number: u64,
        origin: &Origin<'static>,
        class: MgmtClass,
        earlier: Option<Finished>,
    ) -> Box<Self> {
        Box::new(Self {
            number,
            origin: *origin,
            class,
            reassembler: Reassembler::new(),
            message: Vec::new(),
            ahead: BTreeMap::new(),
            waiting: BTreeMap::new(),
            digests: BTreeMap::new(),
            earlier,
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.digests.is_empty()
    }

    /// `None` once the message is whole.
    pub(super) fn first_missing(&self) -> Option<u32> {
        self.reassembler.missing().next()
    }

    /// Whether a segment opens a new message with the same transaction id.
    pub(super) fn is_replaced_by(&self, segment: Segment) -> bool {
        segment.number == 1
            && self.first_missing() > Some(1)
            && !self.message.starts_with(segment.packet)
    }

    pub(super) fn receive(
        &mut self,
        segment: Segment,
        repeats: &mut Tally,
        consumer: &mut dyn Consumer,
    ) {
        let number = segment.number;
        match self.store(segment) {
            Ok(Progress::Ignored) if !self.waiting.contains_key(&number) => {
                self.digests.insert(number, segment.digest());
                self.waiting.insert(number, segment.copy());
            }
            Ok(Progress::Ignored | Progress::Duplicate) => {
                segment.came_again(self.digests.get(&number), repeats, consumer);
            }
            Ok(_) => self.catch_up(consumer),
            Err(error) => segment.refuse(Problem::Transfer(error), consumer),
        }
    }

    fn store(&mut self, segment: Segment) -> Result<Progress, RmppError> {
        let progress = loop {
            match self.reassembler.receive(segment.packet, &mut self.message) {
                Err(RmppError::BufferTooSmall { needed, .. }) => self.message.resize(needed, 0),
                result => break result?.progress,
            }
        };
        if matches!(progress, Progress::Stored | Progress::Complete { .. }) {
            self.digests.insert(segment.number, segment.digest());
            let missing = self.first_missing().unwrap_or(u32::MAX);
            if missing < segment.number {
                self.ahead.insert(segment.number, segment.copy());
            }
            while let Some(joined) = self.ahead.first_entry().filter(|it| *it.key() < missing) {
                joined.remove();
            }
        }
        Ok(progress)
    }

    /// Stores the waiting segments that have come within the reassembler's reach.
    fn catch_up(&mut self, consumer: &mut dyn Consumer) {
        while let Some(next) = self.waiting.first_entry() {
            let distance = |missing| next.key().saturating_sub(missing);
            if self.reassembler.missing().next().map(distance) >= Some(Reassembler::MAX_WINDOW) {
                break;
            }
            let (number, (origin, packet)) = next.remove_entry();
            let segment = Segment {
                number,
                origin: &origin,
                packet: &packet,
            };
            if let Err(error) = self.store(segment) {
                segment.refuse(Problem::Transfer(error), consumer);
            }
        }
    }

    /// Prints the whole message, and returns what is needed to recognise its segments if they come
    /// again. A message of one segment needs nothing, since a repeat of it is a whole message too.
    pub(super) fn finish(self, origin: &Origin, consumer: &mut dyn Consumer) -> Option<Finished> {
        let segments = self.reassembler.segment_count().filter(|&count| count > 1);
        let origin = Origin {
            segments,
            ..*origin
        };
        consumer.found(&origin, &self.message);
        segments.map(|_| Finished {
            reassembler: self.reassembler,
            digests: self.digests.into_values().collect(),
        })
    }

    /// Prints what there is of the message and reports it, unless it only repeats the earlier one.
    /// Returns whether it reported.
    pub(super) fn give_up(
        self,
        problem: fn(u32) -> Problem,
        repeats: &mut Tally,
        consumer: &mut dyn Consumer,
    ) -> bool {
        let Some(missing) = self.first_missing() else {
            return false;
        };
        let is_repeated = |earlier: &Finished| {
            let mut digests = self.digests.iter();
            digests.all(|(&number, digest)| earlier.digest(number) == Some(digest))
        };
        if self.earlier.as_ref().is_some_and(is_repeated) {
            for _ in &self.digests {
                repeats.add(self.origin.place);
            }
            return false;
        }
        if missing > 1 {
            let headers = self.class.data_offset();
            let len = headers + (missing as usize - 1) * (Mad::SIZE - headers);
            let origin = Origin {
                segments: Some(missing - 1),
                ..self.origin
            };
            consumer.found(&origin, &self.message[..len]);
        }
        for (origin, packet) in self.ahead.values().chain(self.waiting.values()) {
            consumer.found(origin, packet);
        }
        consumer.problem(Some(self.origin.place), &problem(missing));
        true
    }
}

/// Enough of a finished transfer to know a late repeat of one of its segments.
pub(super) struct Finished {
    reassembler: Reassembler,
    /// In the order of the segments.
    digests: Box<[u64]>,
}

impl Weight for Finished {
    fn weight(&self) -> usize {
        size_of_val(&*self.digests)
    }
}

impl Finished {
    fn digest(&self, number: u32) -> Option<&u64> {
        self.digests.get(number as usize - 1)
    }

    pub(super) fn receive(
        &mut self,
        segment: Segment,
        repeats: &mut Tally,
        consumer: &mut dyn Consumer,
    ) {
        match self.reassembler.receive(segment.packet, &mut []) {
            Ok(_) => segment.came_again(self.digest(segment.number), repeats, consumer),
            Err(error) => segment.refuse(Problem::Transfer(error), consumer),
        }
    }
}
