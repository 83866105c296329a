//! Notices dumps whose numbers lack their leading zeros, as `%x` prints them.
//!
//! They are not read, since nothing marks their radix or their width.

use std::collections::VecDeque;

use ib_mad_types::common::MadHeader;
use ib_mad_types::ib_layout::IbLayout;

use super::super::header;
use super::super::origin::Position;
use super::row::CONVINCING;
use super::words::{self, Word};

struct Number {
    place: Position,
    opens_line: bool,
    value: u64,
    digits: u32,
    /// How many bytes a row would take it for.
    width: Option<usize>,
}

/// Looks for a MAD's header in the numbers of consecutive lines.
#[derive(Default)]
pub(super) struct Unpadded {
    numbers: VecDeque<Number>,
}

impl Unpadded {
    /// Returns the place of such a header, once this line completes it.
    pub(super) fn push(&mut self, place: Position, line: &[u8]) -> Option<Position> {
        let words = words::split(line);
        let numbers = most_numbers(&words);
        if numbers.len() < 2 && has_prose(&words) {
            self.clear();
            return None;
        }
        let numbers = numbers.iter().take(MadHeader::SIZE).enumerate();
        self.numbers.extend(numbers.map(|(index, word)| Number {
            place,
            opens_line: index == 0,
            value: value(word),
            digits: word.digits,
            width: word.width(),
        }));
        while let Some(first) = self.numbers.front() {
            let width = first.digits.div_ceil(2).next_power_of_two() as usize;
            let count = MadHeader::SIZE / width;
            if first.opens_line && self.numbers.len() < count {
                break;
            }
            if first.opens_line && self.is_header(width, count) {
                let place = first.place;
                self.clear();
                return Some(place);
            }
            self.numbers.pop_front();
        }
        None
    }

    pub(super) fn clear(&mut self) {
        self.numbers.clear();
    }

    fn is_header(&self, width: usize, count: usize) -> bool {
        let numbers = || self.numbers.range(..count);
        let spell = |is_big_endian| {
            let mut bytes = Vec::new();
            for number in numbers() {
                let word = &mut number.value.to_le_bytes()[..width];
                if is_big_endian {
                    word.reverse();
                }
                bytes.extend_from_slice(word);
            }
            bytes
        };
        numbers().all(|number| number.digits as usize <= 2 * width)
            && numbers().any(|number| number.digits % 2 == 1 && number.width != Some(width))
            && [true, false]
                .into_iter()
                .any(|order| header::is_certain(&spell(order)))
    }
}

/// Whether the line is nothing but numbers, some of them unpadded, and not a ruler.
pub(super) fn fills(line: &[u8]) -> bool {
    let words = words::split(line);
    let numbers = most_numbers(&words);
    // A bare number at the start may be an offset.
    let may_be_offset = numbers
        .first()
        .is_some_and(|word| word.text == word.hex_digits());
    let odd = numbers.iter().filter(|word| word.width().is_none());
    numbers.len() >= 4
        && !has_prose(&words)
        && odd.count() > usize::from(may_be_offset)
        && !numbers.iter().map(value).eq(0..numbers.len() as u64)
}

fn has_prose(words: &[Word]) -> bool {
    words
        .iter()
        .any(|word| word.digits == 0 && word.is_alphanumeric())
}

/// The longest run of numbers on a line, without an offset before them.
fn most_numbers<'a>(words: &'a [Word<'a>]) -> &'a [Word<'a>] {
    let runs = words.split(|word| word.is_label || !(1..=16).contains(&word.digits));
    match runs.max_by_key(|run| run.len()).unwrap_or_default() {
        [offset, bytes @ ..]
            if offset.digits > 2
                && bytes.len() >= CONVINCING
                && bytes.iter().all(|word| word.digits <= 2) =>
        {
            bytes
        }
        numbers => numbers,
    }
}

fn value(word: &Word) -> u64 {
    let digits = std::str::from_utf8(word.hex_digits()).unwrap_or_default();
    u64::from_str_radix(digits, 16).unwrap_or_default()
}
