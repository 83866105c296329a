//! What maddump remembers from one MAD to the next: conversations, statistics, shapes and protocols.
//!
//! The input is a script that replays recorded MADs, in any order and with changes.

use std::fs::File;
use std::io::{self, Seek};
use std::sync::LazyLock;
use std::time::Duration;

use ib_mad_types::{Lid, MadView};
use rustix::fs::{MemfdFlags, memfd_create};

use crate::conversations::{Conversations, Exchange, Kind, Outcome, UpperProtocols};
use crate::filter::Filter;
use crate::input::{Address, Origin, Position};
use crate::output::{self, Format, Output};
use crate::seeds::{Recorded, recordings};
use crate::shapes::{Shapes, SharedIds};
use crate::stats::Stats;
use crate::{assert_json, assert_printable, pick};

/// A step is a recording, a MAD of it, a route, a pause, and pairs of an offset and bits to flip there.
const STEP: usize = 10;

static RECORDINGS: LazyLock<Vec<Vec<Recorded>>> = LazyLock::new(recordings);
static SHARED_IDS: LazyLock<SharedIds> = LazyLock::new(SharedIds::new);

/// Each recording as it was.
pub fn seeds() -> impl Iterator<Item = Vec<u8>> {
    (0..).zip(&*RECORDINGS).map(|(recording, mads)| {
        let step = |mad| [recording, mad as u8, 0, 40, 0, 0, 0, 0, 0, 0];
        (0..mads.len()).flat_map::<[u8; STEP], _>(step).collect()
    })
}

pub fn run(script: &[u8]) {
    let format = [Format::Fields, Format::Json][script.len() / STEP % 2];
    let options = output::Options {
        format,
        show_keys: false,
        hide_keys: false,
        color: false,
    };
    // The statistics ask their output whether it is a terminal, which a `Vec` cannot say.
    let mut file = File::from(memfd_create("output", MemfdFlags::empty()).unwrap());
    let (mut output, mut stats) = (
        Output::new(file.try_clone().unwrap(), options),
        Stats::default(),
    );
    let mut take = |exchange: &Exchange| {
        check(exchange);
        let (frames, last) = (&exchange.frames, (script.len() / STEP) as u64);
        assert_eq!(exchange.place, Position::Frame(frames[0]));
        assert!(
            frames.is_sorted_by(|a, b| a < b) && frames.last() <= Some(&last),
            "{frames:?}"
        );
        assert!(u64::from(exchange.retries) < last);
        stats.add(exchange);
        output.exchange(None, exchange).unwrap();
    };
    let filter = Filter {
        classes: Vec::new(),
        attributes: Vec::new(),
    };
    let mut shapes = Shapes::new(&SHARED_IDS, &[], &filter);
    let (mut conversations, mut protocols) = (Conversations::new(), UpperProtocols::default());
    for (origin, bytes) in replay(script) {
        let Ok(mad) = MadView::parse(&bytes) else {
            continue;
        };
        conversations.accept(&origin, mad, &mut take);
        protocols.follow(&origin, &mad);
        if let Some(shape) = shapes.pick(&origin, &mad) {
            assert_eq!(shape.entry.attribute_id(), Some(mad.attribute_id()));
        }
    }
    conversations.finish(&mut take);
    conversations.finish(&mut |_| panic!("an exchange was left open"));

    let requests = stats
        .rows
        .values()
        .chain(&stats.folded)
        .map(|row| row.requests);
    assert_eq!(requests.sum::<u64>(), stats.total.requests);
    output.stats(&stats).unwrap();
    output.flush().unwrap();
    file.rewind().unwrap();
    let printed = io::read_to_string(file).unwrap();
    match format {
        Format::Json => printed.lines().for_each(assert_json),
        _ => assert_printable(printed),
    }
}

fn replay(script: &[u8]) -> impl Iterator<Item = (Origin<'static>, Vec<u8>)> {
    let mut now = Duration::from_secs(1 << 30);
    (1..)
        .zip(script.chunks_exact(STEP))
        .map(move |(frame, step)| {
            let (&[recording, mad, how, pause], damage) = step.split_first_chunk().unwrap();
            let recording = pick(&RECORDINGS, recording);
            let Recorded { mut bytes, route } = pick(recording, mad).clone();
            for pair in damage.chunks_exact(2) {
                bytes[usize::from(pair[0])] ^= pair[1];
            }
            // From nothing to an hour, and now and then backwards.
            let pause = Duration::from_micros((1 << (pause / 8)) - 1);
            now = if how & 0x20 == 0 {
                now + pause
            } else {
                now - pause
            };
            let mut origin = Origin::at(Position::Frame(frame));
            origin.time = (how & 0x40 == 0).then_some(now);
            let other = Address::Lid(Lid((how / 8 % 4).into()));
            origin.route = route.and_then(|(from, to)| match how % 8 {
                1 => Some((to, from)),
                2 => Some((other, to)),
                3 => Some((from, other)),
                4 => None,
                _ => Some((from, to)),
            });
            (origin, bytes)
        })
}

pub(crate) fn check(exchange: &Exchange) {
    assert!(!exchange.frames.is_empty());
    assert!(exchange.latency.is_none() || exchange.time.is_some());
    if let Kind::Transaction(transaction) = &exchange.kind {
        let is_answered = transaction.outcome == Outcome::Answered;
        assert!(!is_answered || transaction.status.is_some_and(|it| it.is_success()));
    }
}
