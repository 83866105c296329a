//! Notices strings in which only some bytes are `\x` escapes, as in Python's `b'\x01@\n'`.
//!
//! A row would take the escapes and drop the other bytes.

use super::row::CONVINCING;
use super::words::is_separator;

const ESCAPE: &str = "\\x";

pub(super) fn are_mixed_with_characters(line: &[u8]) -> bool {
    if !line.contains(&b'\\') {
        return false;
    }
    let line = String::from_utf8_lossy(line).to_ascii_lowercase();
    let escapes = Vec::from_iter(line.match_indices(ESCAPE).map(|(at, _)| at));
    let (&[first, .., last], true) = (&escapes[..], escapes.len() >= CONVINCING) else {
        return false;
    };
    let quoted = line[..first]
        .rmatch_indices(['\'', '"'])
        .filter(|&(at, _)| !line[..=at].ends_with("\\'"))
        .find_map(|(open, quote)| {
            let close = last + line[last..].find(quote)?;
            Some((&line[open + 1..close], quote))
        });
    match quoted {
        // Every other piece lies between two strings.
        Some((text, quote)) => !text.split(quote).step_by(2).all(is_only_escapes),
        None => !gaps(&line[first..last]).all(is_spacing),
    }
}

/// In a string even a space is a byte, unless one follows every escape.
fn is_only_escapes(string: &str) -> bool {
    // JSON doubles each backslash.
    let string = string.replace("\\\\x", ESCAPE);
    let gaps = Vec::from_iter(gaps(&string));
    let Some((last, between)) = gaps.split_last() else {
        return string.is_empty();
    };
    string.starts_with(ESCAPE)
        && between.iter().all(|gap| gap == &gaps[0] && is_spacing(gap))
        && (last.is_empty() || between.first() == Some(last))
}

/// What follows the digits of each escape.
fn gaps(text: &str) -> impl Iterator<Item = &str> {
    text.split(ESCAPE).skip(1).map(|rest| {
        let digits = rest.bytes().take(2).take_while(u8::is_ascii_hexdigit);
        &rest[digits.count()..]
    })
}

fn is_spacing(gap: &str) -> bool {
    gap.bytes().all(is_separator)
}
