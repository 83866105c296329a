//! Which RMPP transfer gives way at each limit.

use std::io::{self, Read};

use super::transfers::segments;
use crate::input::{self, Consumer, Options, Origin, Position, Problem};
use crate::tests::frames::*;

/// A transaction id, a segment's number, and how many segments the table has.
type Sent = (u32, u32, u32);

fn whole(id: u32, count: u32) -> impl Iterator<Item = Sent> {
    (1..=count).map(move |number| (id, number, count))
}

/// The start of a table, and a segment that takes room for all before it: 200 kB.
fn stalled(id: u32) -> [Sent; 2] {
    [(id, 1, 2000), (id, 1000, 2000)]
}

/// Writes a capture while it is read, since some are of 100 MB.
struct Capture<I> {
    sent: I,
    unread: io::Cursor<Vec<u8>>,
    /// A first, a middle and a last segment.
    models: Vec<Vec<u8>>,
}

impl<I: Iterator<Item = Sent>> Read for Capture<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.unread.read(buffer)?;
        let Some((id, number, count)) = (len == 0).then(|| self.sent.next()).flatten() else {
            return Ok(len);
        };
        let mut mad = self.models[usize::from(number > 1) + usize::from(number == count)].clone();
        mad[12..16].copy_from_slice(&id.to_be_bytes());
        mad[28..32].copy_from_slice(&number.to_be_bytes());
        mad[56..60].copy_from_slice(&number.to_be_bytes());
        if number == 1 {
            mad[32..36].copy_from_slice(&(220 * count).to_be_bytes());
        }
        if count == 1 {
            mad[26] = 7;
        }
        let file = LITTLE.pcap(INFINIBAND, &[infiniband(&datagram(&mad))]);
        self.unread = io::Cursor::new(file[24..].to_vec());
        self.unread.read(buffer)
    }
}

#[derive(Default)]
struct Outcome {
    /// The id of each table that has every segment in its place, and the frame that completed it.
    joined: Vec<(u32, Position)>,
    /// How many segments were printed, alone or joined.
    printed: usize,
    errors: Vec<String>,
}

impl Consumer for Outcome {
    fn found(&mut self, origin: &Origin, bytes: &[u8]) {
        let word = |bytes: &[u8]| u32::from_be_bytes(bytes[..4].try_into().unwrap());
        let numbers = bytes[56..].chunks(200).map(word);
        self.printed += numbers.len();
        if numbers.eq(1..=word(&bytes[32..]) / 220) {
            self.joined.push((word(&bytes[12..]), origin.place));
        }
    }

    fn problem(&mut self, place: Option<Position>, problem: &Problem) {
        if !problem.is_note() {
            self.errors.push(format!("{}: {problem}", place.unwrap()));
        }
    }
}

impl Outcome {
    fn of(sent: impl IntoIterator<Item = Sent>) -> Self {
        let mut table = vec![0; 56 + 600];
        table[..4].copy_from_slice(&[1, 3, 2, 0x92]);
        let capture = Capture {
            sent: sent.into_iter(),
            unread: io::Cursor::new(LITTLE.pcap(INFINIBAND, &[])),
            models: segments(&table),
        };
        let mut outcome = Self::default();
        input::read(capture, Options::default(), &mut outcome);
        outcome
    }

    fn ids(&self) -> Vec<u32> {
        self.joined.iter().map(|(id, _)| *id).collect()
    }
}

#[test]
fn finished_transfers_take_no_room_for_data() {
    // The stalled ones leave room for one of the other tables, but not for the digests of all.
    let tables = (1000..1030).flat_map(|id| whole(id, 2000));
    let outcome = Outcome::of((0..331).flat_map(stalled).chain(tables));
    assert_eq!(outcome.ids(), Vec::from_iter(1000..1030));
    assert!(
        outcome
            .errors
            .iter()
            .all(|error| error.ends_with("segment 2 is missing"))
    );
}

#[test]
fn only_the_transfers_over_the_limit_are_given_up() {
    for count in [1024, 1025, 3000] {
        let sent = (1..=3).flat_map(|number| (0..count).map(move |id| (id, number, 3)));
        let outcome = Outcome::of(sent);
        assert_eq!(outcome.ids(), Vec::from_iter(count - 1024..count));
        assert_eq!(outcome.errors.len() as u32, count - 1024);
        assert_eq!(outcome.printed as u32, 3 * count);
    }
}

#[test]
fn a_slow_transfer_outlasts_those_that_stalled_or_finished_after_its_start() {
    let others = |id| whole(id + 10_000, 2).chain([(id, 1, 2)]);
    let outcome = Outcome::of(whole(0, 1500).flat_map(|slow| others(slow.1).chain([slow])));
    assert_eq!(outcome.joined.len(), 1501);
    assert_eq!(outcome.ids().last(), Some(&0));
    assert_eq!(outcome.errors.len(), 1500);
}

#[test]
fn a_table_in_one_segment_needs_no_place() {
    let round = |number| (0..1024).map(move |id| (id, number, 2));
    let outcome = Outcome::of(round(1).chain(whole(5000, 1)).chain(round(2)));
    assert_eq!((outcome.joined.len(), outcome.errors), (1025, vec![]));
}

#[test]
fn stalled_transfers_give_their_room_to_a_larger_one() {
    let outcome = Outcome::of((1..=334).flat_map(stalled).chain(whole(0, 5000)));
    assert_eq!(outcome.ids(), [0]);
    assert_eq!(
        outcome.errors[0],
        "frame 1: gave up the RMPP transfer that starts here: \
         the limit on data held is 64 MiB, and segment 2 had not come"
    );
}

#[test]
fn a_transfer_over_the_limit_on_data_goes_alone() {
    // From 300,000 on, a small table is always under way beside it.
    let small = |number: u32| (number >= 300_000).then_some((number / 2, number % 2 + 1, 2));
    let sent = whole(0, 320_001).flat_map(|large| small(large.1).into_iter().chain([large]));
    let outcome = Outcome::of(sent);
    assert_eq!(outcome.ids(), Vec::from_iter(150_000..=160_000));
    assert!(matches!(&outcome.errors[..], [error] if error.starts_with("frame 1: gave up")));
}

#[test]
fn a_late_repeat_is_known_after_a_long_transfer() {
    let sent = [(0, 1, 2)]
        .into_iter()
        .chain((1..1100).flat_map(|id| whole(id, 2)));
    let after = whole(2000, 2).chain([(0, 2, 2)]);
    let outcome = Outcome::of(sent.chain([(0, 2, 2)]).chain(after));
    assert_eq!((outcome.printed, outcome.errors), (2 * 1101, vec![]));
}

#[test]
fn segments_are_joined_however_far_ahead_they_come() {
    let without_2 = || whole(0, 1280).filter(|sent| sent.1 != 2);
    let orders = [
        Vec::from_iter(without_2().chain([(0, 2, 1280)])),
        Vec::from_iter((1..=1280).rev().map(|number| (0, number, 1280))),
    ];
    for sent in orders {
        let outcome = Outcome::of(sent);
        assert_eq!(outcome.joined, [(0, Position::Frame(1280))]);
        assert_eq!((outcome.printed, outcome.errors), (1280, vec![]));
    }

    let outcome = Outcome::of(without_2().chain([(0, 1200, 1280)]));
    assert_eq!(outcome.printed, 1279);
    assert!(matches!(&outcome.errors[..], [error] if error.ends_with("segment 2 is missing")));
}
