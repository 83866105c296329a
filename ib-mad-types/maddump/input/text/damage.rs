//! Tells a spoiled row from a line that was never part of a dump.

use std::ops::Range;

use super::super::problem::Problem;
use super::row::{Grouping, Row};
use super::words::Word;

/// A long word that is nearly all hex digits, but does not spell bytes.
pub(super) fn in_long_word(words: &[Word], above: Option<&Row>) -> Option<Problem> {
    let continues = words.len() == 1 && above.is_some_and(|row| row.grouping == Grouping::Unbroken);
    let shortest = if continues { 16 } else { 48 };
    let is_spoiled = |word: &&Word| {
        let len = word.text.len();
        len >= shortest
            && word.width().is_none()
            && !word.is_label
            && count_hex(word) * 8 >= len * 7
    };
    words.iter().find(is_spoiled).map(describe)
}

/// So many numbers, besides those `explained` as a row, that they must be a dump in another form.
pub(super) fn in_other_form(words: &[Word], explained: usize) -> Option<Problem> {
    const TOO_MANY: usize = 100;
    let count = words.iter().filter(|word| word.digits > 0).count();
    (count >= explained + TOO_MANY).then_some(Problem::UnknownForm { count })
}

/// A word next to a run of hex words that seems to have been one of them.
pub(super) fn beside_run(
    words: &[Word],
    run: &Range<usize>,
    after_is_column: bool,
) -> Option<Problem> {
    let model = words.get(run.start).filter(|_| run.len() > 1)?;
    let spoiled = |next: Option<usize>, beyond: Option<usize>| {
        let word = words.get(next?)?;
        let beyond = beyond.and_then(|index| words.get(index));
        let is_inside = beyond.is_some_and(|word| word.width() == model.width());
        let difference = word.text.len().abs_diff(model.text.len());
        let is_alike = match difference {
            0 => is_inside || word.text.iter().any(u8::is_ascii_digit),
            1 => is_inside && word.digits > 0,
            _ => false,
        };
        let is_time = difference == 0 && count_hex(word) == word.text.len();
        (is_alike && word.is_alphanumeric() && !word.is_label && !is_time && word.width().is_none())
            .then(|| describe(word))
    };
    let before = spoiled(run.start.checked_sub(1), run.start.checked_sub(2));
    before.or_else(|| spoiled((!after_is_column).then_some(run.end), Some(run.end + 1)))
}

fn count_hex(word: &Word) -> usize {
    word.text
        .iter()
        .filter(|byte| byte.is_ascii_hexdigit())
        .count()
}

/// It does not quote the word, which may hold a key.
fn describe(word: &Word) -> Problem {
    if word.digits > 0 {
        return Problem::OddDigits(word.digits as usize);
    }
    let is_mark = |at: usize| matches!(word.text[..=at], [b'x' | b'X'] | [b'0', b'x' | b'X']);
    let wrong = (0..word.text.len()).find(|&at| !word.text[at].is_ascii_hexdigit() && !is_mark(at));
    let wrong = wrong.unwrap_or_default();
    Problem::NotHex {
        character: word.text[wrong],
        column: word.start + wrong + 1,
    }
}
