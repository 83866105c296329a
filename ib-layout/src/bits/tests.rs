//! The bit core against a reference that moves one bit at a time.

extern crate std;

use std::vec::Vec;

use super::*;
use crate::IbLayout;
use crate::place::Place;
use crate::schema::ByteOrder::{Big, Little};
use crate::schema::Gap;

/// The byte and the mask of each bit of the run, from the least significant.
fn positions(span: Span) -> impl Iterator<Item = (usize, u8)> {
    (0..span.bits).map(move |place| match span.order {
        Big => {
            let bit = span.offset + span.bits - 1 - place;
            (bit / 8, 0x80 >> (bit % 8))
        }
        Little => {
            let bit = span.offset + place;
            (bit / 8, 1 << (bit % 8))
        }
    })
}

fn reference_read(bytes: &[u8], span: Span) -> u128 {
    positions(span)
        .enumerate()
        .map(|(place, (byte, mask))| u128::from(bytes[byte] & mask != 0) << place)
        .sum()
}

fn reference_write(bytes: &[u8], span: Span, value: u128) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for (place, (byte, mask)) in positions(span).enumerate() {
        bytes[byte] &= !mask;
        bytes[byte] |= mask * (value >> place & 1) as u8;
    }
    bytes
}

fn span(offset: usize, bits: usize, order: ByteOrder) -> Span {
    Span {
        offset,
        bits,
        order,
    }
}

/// Calls `check` with random bytes and a random value for every run of each order in buffers of many sizes.
fn for_every_span(mut check: impl FnMut(&[u8], Span, u128)) {
    let mut random = fastrand::Rng::with_seed(1);
    for size in (1..=10).chain([15, 16, 17, 20]) {
        for offset in 0..size * 8 {
            for bits in 1..=(size * 8 - offset).min(128) {
                let bytes: Vec<u8> = (0..size).map(|_| random.u8(..)).collect();
                for order in [Big, Little] {
                    check(
                        &bytes,
                        span(offset, bits, order),
                        random.u128(..) >> (128 - bits),
                    );
                }
            }
        }
    }
}

fn check_window(window: Window, bytes: &[u8], span: Span, value: u128) {
    assert_eq!(
        window.read(bytes),
        reference_read(bytes, span),
        "{span:?} {window:?}"
    );
    let mut written = bytes.to_vec();
    window.write(&mut written, value);
    assert_eq!(
        written,
        reference_write(bytes, span, value),
        "{span:?} {window:?}"
    );
}

#[test]
fn spans_match_the_reference_at_every_offset_and_width() {
    for_every_span(|bytes, span, value| {
        assert_eq!(span.read(bytes), reference_read(bytes, span), "{span:?}");
        assert_eq!(
            span.read_anywhere(bytes),
            Some(span.read(bytes)),
            "{span:?}"
        );
        assert_eq!(
            span.read_anywhere(&bytes[..(span.end() - 1) / 8]),
            None,
            "{span:?}"
        );
        let mut written = bytes.to_vec();
        span.write(&mut written, value);
        assert_eq!(written, reference_write(bytes, span, value), "{span:?}");
    });
}

#[test]
fn a_window_exists_wherever_one_load_is_enough() {
    for_every_span(|bytes, span, value| {
        let touched = (span.offset + span.bits - 1) / 8 - span.offset / 8 + 1;
        let one_load = [1, 2, 4, 8]
            .iter()
            .any(|&len| touched <= len && len <= bytes.len())
            || (span.bits, touched) == (128, 16);
        let window = Window::covering(span, bytes.len());
        assert_eq!(
            window.is_some(),
            one_load,
            "{span:?} in {} bytes",
            bytes.len()
        );
        let at_top = Window::anchored(span, bytes.len(), true);
        assert_eq!(at_top.is_some(), one_load, "{span:?}");
        for window in window.into_iter().chain(at_top) {
            check_window(window, bytes, span, value);
        }
    });
}

#[test]
fn sliding_windows_match_the_reference_for_every_element() {
    let mut checked = 0;
    for_every_span(|bytes, last, value| {
        let step = [8, 4, 2, 1]
            .into_iter()
            .find(|step| last.bits % step == 0)
            .unwrap();
        for offset in (0..=last.offset).rev().step_by(last.bits).take(9) {
            let span = Span { offset, ..last };
            if let Some(window) = Window::sliding(span, span.offset / 8, last, step, bytes.len()) {
                check_window(window, bytes, span, value);
                checked += 1;
            }
        }
    });
    assert!(checked > 100_000, "only {checked} elements had a window");
}

/// An array of unsigned values that starts with `first`.
fn array(first: Span, gap: Gap, size: usize) -> Place {
    #[derive(IbLayout)]
    #[ib(crate = crate)]
    struct Any {
        unsigned: u8,
    }
    Place {
        span: first,
        gap,
        ..Place::new(&Any::SCHEMA.fields()[0], size)
    }
}

#[test]
fn elements_match_the_reference_on_both_sides_of_any_gap() {
    const LEN: usize = 9;
    let mut random = fastrand::Rng::with_seed(2);
    let mut check = |first: Span, gap: Gap| {
        let size = (first.offset + LEN * first.bits + gap.bits).div_ceil(8);
        let bytes: Vec<u8> = (0..size).map(|_| random.u8(..)).collect();
        let mut span = first;
        for index in 0..LEN {
            if index == gap.after {
                span.offset += gap.bits;
            }
            let element = array(first, gap, size).element(index, LEN, size);
            let (mut written, value) = (bytes.clone(), random.u128(..) >> (128 - span.bits));
            element.write_bits(&mut written, value);
            assert_eq!(
                (element.read_bits(&bytes), written),
                (
                    reference_read(&bytes, span),
                    reference_write(&bytes, span, value)
                ),
                "{first:?} {gap:?} {index}"
            );
            span.offset += span.bits;
        }
    };
    for order in [Big, Little] {
        for bits in (1..=17).chain([24, 32, 48, 63, 64, 128]) {
            for offset in 0..8 {
                for skipped in 0..=16 {
                    let gap = Gap {
                        after: 5,
                        bits: skipped,
                    };
                    check(span(offset, bits, order), gap);
                }
            }
        }
    }
}

#[test]
fn ranges_end_where_integer_types_do() {
    for bits in 1..=128 {
        let (low, high) = (i128::MIN >> (128 - bits), i128::MAX >> (128 - bits));
        assert!(fits(low as u128, bits, true) && fits(high as u128, bits, true));
        assert!(fits(u128::MAX >> (128 - bits), bits, false));
        assert_eq!(sign_extend(1 << (bits - 1), bits), low as u128);
        assert_eq!(sign_extend(high as u128, bits), high as u128);
        if bits < 128 {
            assert!(!fits((low - 1) as u128, bits, true) && !fits((high + 1) as u128, bits, true));
            assert!(!fits(1 << bits, bits, false));
        }
    }
}

#[test]
fn no_window_covers_an_absurd_span() {
    let most = usize::MAX;
    for (offset, bits) in [(0, most), (7, most), (most, 1), (most - 3, 8), (most, most)] {
        for size in [0, 8, most] {
            assert!(Window::covering(span(offset, bits, Big), size).is_none());
        }
    }
}

#[test]
fn a_copy_of_whole_bytes_matches_the_reference() {
    for_every_span(|bytes, span, value| {
        assert_eq!(
            span.is_plain_bytes(),
            span.bytes() * 8 == span.bits && span.order == Big,
            "{span:?}"
        );
        if span.is_plain_bytes() {
            let mut written = bytes.to_vec();
            span.copy(&mut written, value);
            assert_eq!(written, reference_write(bytes, span, value), "{span:?}");
        }
    });
}

#[test]
fn no_window_covers_a_run_that_is_empty_or_leaves_the_buffer() {
    for (offset, bits) in [(0, 0), (153, 8), (160, 1)] {
        assert!(
            Window::covering(span(offset, bits, Big), 20).is_none(),
            "{offset} {bits}"
        );
    }
}

#[test]
fn a_masked_window_writes_only_the_bits_of_its_mask() {
    for_every_span(|bytes, span, value| {
        if let Some(window) = Window::covering(span, bytes.len()).filter(|_| span.bits <= 64) {
            let mask = 0x9c5a_36e1_9c5a_36e1 & ones(span.bits);
            let mut written = bytes.to_vec();
            window.masked(mask as u64).write(&mut written, value & mask);
            let merged = reference_read(bytes, span) & !mask | value & mask;
            assert_eq!(written, reference_write(bytes, span, merged), "{span:?}");
        }
    });
}

// The choices below change no result, only how many instructions it takes.

#[test]
fn a_window_starts_or_ends_with_its_run_where_it_can() {
    for (order, offset, bits, at_top, edge) in [
        (Big, 32, 24, false, 4),
        (Big, 8, 24, false, 0),
        (Big, 16, 24, false, 1),
        (Big, 8, 20, false, 1),
        (Big, 40, 20, false, 4),
        (Big, 8, 24, true, 1),
        (Big, 40, 24, true, 4),
        (Little, 32, 24, false, 7),
        (Little, 32, 24, true, 6),
        (Little, 8, 20, false, 4),
        (Little, 8, 20, true, 3),
    ] {
        // With every bit in its mask, a write reaches the window's most significant byte.
        let window = Window::anchored(span(offset, bits, order), 8, at_top).unwrap();
        let mut bytes = [0xff; 8];
        window.masked(u64::MAX).write(&mut bytes, 0);
        let reached = match order {
            Big => bytes.iter().position(|&byte| byte == 0),
            Little => bytes.iter().rposition(|&byte| byte == 0),
        };
        assert_eq!(reached, Some(edge), "{order:?} {offset} {bits}");
    }
}

#[test]
fn whole_words_take_one_load_alone_or_in_an_array() {
    for bits in [8, 16, 32, 64, 128] {
        let last = span(bits, bits, Big);
        let size = last.end() / 8;
        assert_eq!((size, last.split(size).0.bits), (bits / 4, bits.min(64)));
        assert!(
            Window::sliding(last, last.offset / 8, last, 8, size).is_some(),
            "{bits}"
        );
    }
}
