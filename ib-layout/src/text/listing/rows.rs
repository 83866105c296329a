//! Arrays and bytes as rows, in which long runs fold.

use core::fmt::{self, Write};
use core::ops::Range;

use super::item::{ALL_ZERO, Elements};
use super::lines::Lines;
use super::page::{Page, Style, hex_digits, is_printable, width};
use super::placed::is_zero;

const WORD: usize = 4;
pub(super) const BYTES_IN_A_ROW: usize = 16;
const MOST_VALUES_IN_A_ROW: usize = 16;

/// The columns that a row of values may fill.
const ROW_WIDTH: usize = 64;

/// A shorter run at the end is easier to read as it is.
const SHORTEST_FOLD: usize = 4;

/// This many printable bytes together are likely to be text.
const SHORTEST_TEXT: usize = 4;

/// What a row is called.
#[derive(Clone, Copy)]
pub(super) enum Label<'a> {
    /// An array's name, to be followed by the row's indexes.
    Indexed(&'a str),
    /// A kind of bytes and where they start, to which the row's place is added.
    At(&'a str, usize),
}

enum Row {
    Listed(Range<usize>),
    Folded(Range<usize>),
}

/// Cuts `count` items into rows. `run` says how many could fold, from an index on.
fn rows(count: usize, in_a_row: usize, run: impl Fn(usize) -> usize) -> impl Iterator<Item = Row> {
    let mut next = 0;
    core::iter::from_fn(move || {
        let start = next;
        if start == count {
            return None;
        }
        let run = run(start);
        let folded = if start + run == count {
            run
        } else {
            run - run % in_a_row
        };
        Some(if folded >= SHORTEST_FOLD {
            next += folded;
            Row::Folded(start..next)
        } else {
            next = count.min(start + in_a_row);
            Row::Listed(start..next)
        })
    })
}

impl Lines<'_> {
    pub(super) fn value_rows(&mut self, elements: &Elements<'_>) {
        let (label, count) = (Label::Indexed(elements.field.name), elements.count);
        // Hidden values do not fold, since that would tell that they are equal.
        let can_fold = |raw| raw == 0 || !elements.text.hidden;
        let last = elements.raw(count.saturating_sub(1));
        let is_like_last = |index| can_fold(last) && elements.raw(index) == last;
        // Most tables end in a long run, which is worth reading only once.
        let tail = (0..count)
            .rfind(|&index| !is_like_last(index))
            .map_or(0, |index| index + 1);
        let run = |start| match elements.raw(start) {
            _ if start >= tail => count - start,
            first if can_fold(first) => (start..tail)
                .take_while(|&index| elements.raw(index) == first)
                .count(),
            _ => 1,
        };
        let widths = (0..count.min(tail + 1)).map(|index| width(&elements.text(index)));
        let widest = widths.max().unwrap_or(0);
        let in_a_row = 1
            << (ROW_WIDTH / (widest + 1))
                .clamp(1, MOST_VALUES_IN_A_ROW)
                .ilog2();
        for row in rows(count, in_a_row, run) {
            let (Row::Listed(indexes) | Row::Folded(indexes)) = &row;
            self.start_entry(|page| page.label(label, indexes.clone()));
            match row {
                Row::Folded(indexes) => {
                    self.faint("all ");
                    self.page.value(&elements.text(indexes.start));
                }
                Row::Listed(indexes) => {
                    for (place, value) in indexes.map(|index| elements.text(index)).enumerate() {
                        self.page
                            .spaces(widest - width(&value).min(widest) + place.min(1));
                        self.page.value(&value);
                    }
                }
            }
        }
    }

    pub(super) fn hex_rows(&mut self, label: Label<'_>, bytes: &[u8]) {
        // Only the last row can be short, so a run that reaches the end has its true length.
        let zeros = |start: usize| {
            let rest = bytes[start..].chunks(BYTES_IN_A_ROW);
            rest.take_while(|row| is_zero(row)).map(<[u8]>::len).sum()
        };
        for row in rows(bytes.len(), BYTES_IN_A_ROW, zeros) {
            let (Row::Listed(indexes) | Row::Folded(indexes)) = &row;
            if matches!((label, &row), (Label::At(..), Row::Folded(_))) {
                // Each row has its offset, so the zeros between them go without saying.
                continue;
            }
            self.start_entry(|page| match label {
                Label::Indexed(name) if indexes.len() == bytes.len() => page.text(name),
                _ => page.label(label, indexes.clone()),
            });
            match row {
                Row::Folded(_) => self.faint(ALL_ZERO),
                Row::Listed(indexes) => self.page.hex_row(&bytes[indexes]),
            }
        }
    }
}

impl Page<'_> {
    pub(super) fn label(&mut self, label: Label<'_>, indexes: Range<usize>) {
        match label {
            Label::Indexed(name) => {
                self.text(name);
                self.ascii(b'[');
                self.decimal(indexes.start as u128);
                if indexes.len() > 1 {
                    self.ascii(b'-');
                    self.decimal(indexes.end as u128 - 1);
                }
                self.ascii(b']');
            }
            Label::At(kind, offset) => self.styled(Style::Faint, |page| {
                page.text(kind);
                page.ascii(b'@');
                page.decimal((offset + indexes.start) as u128);
            }),
        }
    }

    /// Writes up to a row of bytes, and again as characters if they seem to hold text.
    fn hex_row(&mut self, bytes: &[u8]) {
        let (digits, len) = words(bytes);
        let mut printable = 0;
        let seems_text = bytes.iter().any(|&byte| {
            printable = if is_printable(byte) { printable + 1 } else { 0 };
            printable == SHORTEST_TEXT
        });
        if !seems_text {
            return self.ascii_text(&digits[..len]);
        }
        self.ascii_text(&digits);
        self.styled(Style::Faint, |page| {
            page.ascii(b' ');
            for &byte in bytes {
                page.ascii(if is_printable(byte) { byte } else { b'.' });
            }
        });
    }
}

/// The digits of a word, and the space after them.
const WORD_WIDTH: usize = 2 * WORD + 1;

/// Up to a row of bytes as words of hexadecimal digits, and the length without trailing spaces.
fn words(bytes: &[u8]) -> ([u8; BYTES_IN_A_ROW / WORD * WORD_WIDTH], usize) {
    let (mut row, len) = ([0; BYTES_IN_A_ROW], bytes.len().min(BYTES_IN_A_ROW));
    row[..len].copy_from_slice(&bytes[..len]);
    let row = u128::from_be_bytes(row);
    let mut digits = [b' '; BYTES_IN_A_ROW / WORD * WORD_WIDTH];
    for (index, place) in digits.chunks_exact_mut(WORD_WIDTH).rev().enumerate() {
        place[..2 * WORD].copy_from_slice(&hex_digits((row >> (index * WORD * 8)) as u32));
    }
    let end = 2 * len + len.saturating_sub(1) / WORD;
    digits[end..].fill(b' ');
    (digits, end)
}

/// Writes any number of bytes as words on one line.
pub(super) fn write_words(f: &mut fmt::Formatter<'_>, bytes: &[u8]) -> fmt::Result {
    for (index, row) in bytes.chunks(BYTES_IN_A_ROW).enumerate() {
        if index != 0 {
            f.write_char(' ')?;
        }
        let (digits, len) = words(row);
        f.write_str(core::str::from_utf8(&digits[..len]).map_err(|_| fmt::Error)?)?;
    }
    Ok(())
}
