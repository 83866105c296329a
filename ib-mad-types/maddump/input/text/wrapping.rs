//! Joins lines that a terminal or a mailer broke between the two digits of a byte.

use super::super::header;
use super::super::origin::Position;
use super::words;

/// Nothing wraps at fewer columns.
const NARROWEST: usize = 40;
/// In real text, at most a few lines in a row end in half a byte.
const MOST_JOINED: usize = 4096;

#[derive(Default)]
pub(super) struct Unwrapper {
    /// Text that ends in half a byte, its place, and the width of its first line.
    held: Option<(Vec<u8>, Position, usize)>,
}

impl Unwrapper {
    /// Passes each line to `emit`, joined to the one before where that is called for.
    pub(super) fn push(
        &mut self,
        place: Position,
        line: &[u8],
        mut emit: impl FnMut(Position, &[u8]),
    ) {
        let joins = |(text, _, width): &mut (Vec<u8>, Position, usize)| {
            line.len() <= *width && text.len() < MOST_JOINED && continues_byte(line)
        };
        match self.held.take_if(joins) {
            Some((mut text, place, width)) => {
                text.extend_from_slice(line);
                let is_open = ends_in_half_a_byte(&text);
                self.held = Some((text, place, width));
                if !is_open {
                    self.flush(emit);
                }
            }
            None => {
                self.flush(&mut emit);
                if line.len() >= NARROWEST && ends_in_half_a_byte(line) {
                    self.held = Some((line.to_vec(), place, line.len()));
                } else {
                    emit(place, line);
                }
            }
        }
    }

    pub(super) fn flush(&mut self, mut emit: impl FnMut(Position, &[u8])) {
        if let Some((text, place, _)) = self.held.take() {
            emit(place, &text);
        }
    }
}

fn ends_in_half_a_byte(text: &[u8]) -> bool {
    let end = &text[text.len() - NARROWEST..];
    end.iter().all(|&byte| is_plain(byte))
        && text
            .iter()
            .rev()
            .take_while(|byte| byte.is_ascii_hexdigit())
            .count()
            % 2
            == 1
}

/// Whether the line is hex from its first column on, and is not the start of another MAD.
fn continues_byte(line: &[u8]) -> bool {
    let digits = line
        .iter()
        .take_while(|byte| byte.is_ascii_hexdigit())
        .count();
    (digits % 2 == 1 || digits > 0 && digits == line.len())
        && line.iter().all(|&byte| is_plain(byte))
        && !header::is_certain(&words::decode(&words::split(line)))
}

fn is_plain(byte: u8) -> bool {
    byte.is_ascii_hexdigit() || b" :,".contains(&byte)
}
