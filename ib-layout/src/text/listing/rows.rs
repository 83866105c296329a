//! Arrays and bytes cut into rows, in which long runs fold.

use core::ops::Range;

use super::page::{DIGITS, Page, Style, is_printable};

pub(super) const BYTES_IN_A_ROW: usize = 16;
const WORD: usize = 4;

/// The columns of a full row of bytes, with a space after each word.
const HEX_WIDTH: usize = BYTES_IN_A_ROW / WORD * (2 * WORD + 1);

/// A shorter run at the end is easier to read as it is.
const SHORTEST_FOLD: usize = 4;

/// This many printable bytes together are likely to be text.
const SHORTEST_TEXT: usize = 4;

/// Cuts `count` items into rows, and says of each whether it is folded. `run` gives the number of
/// items that could fold, from an index on.
pub(super) fn rows(
    count: usize,
    in_a_row: usize,
    run: impl Fn(usize) -> usize,
) -> impl Iterator<Item = (Range<usize>, bool)> {
    let mut next = 0;
    core::iter::from_fn(move || {
        let start = Some(next).filter(|&start| start < count)?;
        let run = run(start);
        let folded = if start + run == count {
            run
        } else {
            run - run % in_a_row
        };
        let folds = folded >= SHORTEST_FOLD;
        next = count.min(start + if folds { folded } else { in_a_row });
        Some((start..next, folds))
    })
}

/// Up to a row of bytes as words of hexadecimal digits, and the length without trailing spaces.
pub(super) fn hex_words(bytes: &[u8]) -> ([u8; HEX_WIDTH], usize) {
    let (mut text, mut len) = ([b' '; HEX_WIDTH], 0);
    for (index, &byte) in bytes.iter().take(BYTES_IN_A_ROW).enumerate() {
        len = 2 * index + index / WORD + 2;
        text[len - 2] = DIGITS[usize::from(byte) / 16];
        text[len - 1] = DIGITS[usize::from(byte) % 16];
    }
    (text, len)
}

/// Writes up to a row of bytes, and again as characters if they seem to hold text.
pub(super) fn write_hex_row(page: &mut Page<'_>, bytes: &[u8]) {
    let mut printable = 0;
    let seems_text = bytes.iter().any(|&byte| {
        printable = if is_printable(byte) { printable + 1 } else { 0 };
        printable == SHORTEST_TEXT
    });
    let (text, len) = hex_words(bytes);
    let len = if seems_text { HEX_WIDTH } else { len };
    page.take(len).copy_from_slice(&text[..len]);
    if seems_text {
        page.styled(Style::Faint, |page| {
            page.text(" ");
            for (shown, &byte) in page.take(bytes.len()).iter_mut().zip(bytes) {
                *shown = if is_printable(byte) { byte } else { b'.' };
            }
        });
    }
}
