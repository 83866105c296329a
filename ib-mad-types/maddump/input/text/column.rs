//! The column of characters at the right of a dump.

use super::words::{self, Word};

/// How a word's digits relate to the bytes in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    AsWritten,
    /// Each word is a little-endian number, as from `xxd -e`.
    Swapped,
}

/// Far more than any tool puts in a row that has a column.
const MOST_WORDS: usize = 128;

pub(super) struct Column {
    /// How many of the words come before it. It may itself open with what looks like hex.
    pub(super) after_words: usize,
    /// `None` if it reads the same either way.
    pub(super) order: Option<Order>,
}

/// Finds the point in a run of hex words where the rest of the line repeats them as characters.
pub(super) fn find(line: &[u8], run: &[Word]) -> Option<Column> {
    let last = run.last().filter(|_| run.len() <= MOST_WORDS)?;
    let group = run[0].width()?;
    let all_hex = line[last.end()..].trim_ascii().is_empty();
    let written = words::decode(run);
    let mut swapped = written.clone();
    swapped.chunks_mut(group).for_each(<[u8]>::reverse);

    (1..=run.len()).rev().find_map(|after_words| {
        let rest = &line[run[after_words - 1].end()..];
        if all_hex && !rest.starts_with(b"  ") {
            return None;
        }
        let len = written.len().min(after_words * group);
        let order = match (shows(rest, &written[..len]), shows(rest, &swapped[..len])) {
            (true, true) => None,
            (true, false) => Some(Order::AsWritten),
            (false, true) => Some(Order::Swapped),
            (false, false) => return None,
        };
        Some(Column { after_words, order })
    })
}

/// Spaces are left out of the comparison, since pasting often squeezes them.
fn shows(text: &[u8], bytes: &[u8]) -> bool {
    let is_same = |text: &[u8]| {
        let characters = bytes.iter().filter(|&&byte| byte != b' ');
        let expected = characters.map(|&byte| if byte.is_ascii_graphic() { byte } else { b'.' });
        text.iter()
            .copied()
            .filter(u8::is_ascii_graphic)
            .eq(expected)
    };
    match text.trim_ascii() {
        [] => false,
        [b'|', inner @ .., b'|'] | [b'>', inner @ .., b'<'] if is_same(inner) => true,
        text => is_same(text),
    }
}
