//! Fields in atomic words, against bytes written out in full.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::thread;

use ib_layout::IbLayout;
use ib_layout::device::{DeviceView, WordKey};

#[derive(IbLayout)]
#[ib(size = 16)]
#[ib(join(name = ends, ty = u8, parts(low, high)))]
#[ib(join(name = apart, ty = u16, parts(high, tail)))]
struct Big {
    #[ib(bits = 4)]
    high: u8,
    #[ib(bits = 24)]
    count: i32,
    #[ib(bits = 4)]
    low: u8,
    #[ib(bits = 12)]
    lanes: [u16; 4],
    #[ib(reserved_before = 40)]
    tail: u8,
}

#[derive(IbLayout)]
#[ib(size = 16)]
struct Entry {
    stamp: u64,
    left: u16,
    right: u16,
    #[ib(reserved_before = 31)]
    owner: bool,
}

const COUNT: WordKey<Big, i32> = Big::COUNT.in_word();
const OWNER: WordKey<Entry, bool> = Entry::OWNER.in_word();

fn memory<const N: usize>(words: [[u8; 4]; N]) -> [AtomicU32; N] {
    words.map(|bytes| AtomicU32::new(u32::from_ne_bytes(bytes)))
}

fn bytes<const N: usize>(memory: &[AtomicU32; N]) -> [[u8; 4]; N] {
    memory
        .each_ref()
        .map(|word| word.load(Relaxed).to_ne_bytes())
}

#[test]
fn a_write_keeps_its_neighbours() {
    let words = memory([[0xaf, 0xff, 0xff, 0xe5], [1; 4], [2; 4], [3; 4]]);
    let view = DeviceView::<Big>::new(&words).unwrap();
    assert_eq!(view.get(COUNT, Acquire), -2);
    assert_eq!(view.get(Big::ENDS.in_word(), Acquire), 0x5a);

    view.set(COUNT, 0x12_3456, Release);
    view.set(Big::LANES.at(3).in_word(), 0xbcd, Release);
    let expected = [[0xa1, 0x23, 0x45, 0x65], [1; 4], [0x0b, 0xcd, 2, 2], [3; 4]];
    assert_eq!(bytes(&words), expected);

    let error = view.try_set(COUNT, 1 << 23, Release).unwrap_err();
    assert_eq!(error.field(), "count");
    assert_eq!(bytes(&words), expected);
}

#[test]
fn whole_words_move_alone() {
    let words = memory([[0xff; 4]; 4]);
    let view = DeviceView::<Entry>::new(&words).unwrap();
    let left = Entry::LEFT.in_word();
    view.store_word(left, &EntryWire::default().with_left(0x0102), Release);
    assert_eq!(
        bytes(&words),
        [[0xff; 4], [0xff; 4], [1, 2, 0, 0], [0xff; 4]]
    );
    let seen = view.load_word(left, Acquire);
    assert_eq!(
        seen.0,
        [[0; 4], [0; 4], [1, 2, 0, 0], [0; 4]].as_flattened()
    );
}

#[test]
fn only_a_field_inside_one_word_has_a_word_key() {
    let word = |index| {
        Some(
            Big::LANES
                .at(index)
                .try_in_word::<AtomicU32>()?
                .word_index(),
        )
    };
    assert_eq!([0, 1, 2, 3].map(word), [Some(1), Some(1), None, Some(2)]);
    assert!(Big::APART.try_in_word::<AtomicU64>().is_none());
    assert!(Entry::STAMP.try_in_word::<AtomicU32>().is_none());
    assert!(Entry::STAMP.try_in_word::<AtomicU64>().is_some());
}

#[test]
#[should_panic = "`Entry.stamp` does not lie in one aligned 4-byte word"]
fn a_field_that_crosses_words_is_named() {
    Entry::STAMP.in_word::<AtomicU32>();
}

#[test]
fn a_wide_word_holds_a_wide_field() {
    let words = [[1, 2, 3, 4, 5, 6, 7, 8], [0; 8]].map(|b| AtomicU64::new(u64::from_ne_bytes(b)));
    let view = DeviceView::<Entry, _>::new(&words).unwrap();
    assert_eq!(
        view.get(Entry::STAMP.in_word(), Acquire),
        0x0102_0304_0506_0708
    );
    view.set(Entry::RIGHT.in_word(), 0x0a0b, Release);
    assert_eq!(
        words[1].load(Relaxed).to_ne_bytes(),
        [0, 0, 0x0a, 0x0b, 0, 0, 0, 0]
    );
}

#[test]
fn an_entry_must_be_inside_its_queue() {
    let words = memory(std::array::from_fn::<_, 11, _>(|index| [index as u8; 4]));
    let entry = |index| DeviceView::<Entry>::entry(&words, index);
    assert_eq!(entry(1).unwrap().snapshot().left(), 0x0606);
    let error = entry(2).unwrap_err();
    assert_eq!((error.needed(), error.available()), (48, 44));
    assert!(entry(usize::MAX).is_err());
}

#[test]
fn threads_that_share_a_word_lose_no_write() {
    let words = memory([[0; 4]; 4]);
    let view = DeviceView::<Entry>::new(&words).unwrap();
    thread::scope(|scope| {
        for key in [Entry::LEFT.in_word(), Entry::RIGHT.in_word()] {
            scope.spawn(move || {
                for _ in 0..u16::MAX {
                    view.set(key, view.get(key, Relaxed) + 1, Relaxed);
                }
            });
        }
    });
    assert_eq!(bytes(&words)[2], [0xff; 4]);
}

#[test]
fn a_snapshot_after_the_flag_has_what_was_published() {
    let words = memory([[0; 4]; 4]);
    let view = DeviceView::<Entry>::new(&words).unwrap();
    let wait_for = |owner| {
        while view.get(OWNER, Relaxed) != owner {
            thread::yield_now();
        }
    };
    let stamps = || (1..=100).map(|turn: u64| turn * 0x1_0000_0001);
    let mut seen = Vec::new();
    thread::scope(|scope| {
        scope.spawn(|| {
            for stamp in stamps() {
                wait_for(false);
                view.publish(
                    OWNER,
                    &EntryWire::default().with_stamp(stamp).with_owner(true),
                );
            }
        });
        for _ in stamps() {
            wait_for(true);
            seen.push(view.snapshot().stamp());
            view.set(OWNER, false, Release);
        }
    });
    assert_eq!(seen, Vec::from_iter(stamps()));
}
