//! Splits text into lines of bounded length.

use std::borrow::Cow;
use std::io::{self, BufRead};

use super::super::limits;

pub(super) struct LineReader<R> {
    input: R,
    line: Vec<u8>,
    after_carriage_return: bool,
    /// The rest of a line that is too long is still to be dropped.
    skipping: bool,
}

pub(super) enum Line<'a> {
    Whole(&'a [u8]),
    /// The start of a line that is over the limit.
    TooLong(&'a [u8]),
}

/// The line without ANSI control sequences, such as colours.
pub(super) fn without_colors(line: &[u8]) -> Cow<'_, [u8]> {
    const ESCAPE: u8 = 0x1b;
    if !line.contains(&ESCAPE) {
        return line.into();
    }
    let mut pieces = line.split(|&byte| byte == ESCAPE);
    let mut plain = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        let end = piece.iter().skip(1).position(|&byte| byte >= b'@');
        let end = end.filter(|_| piece.starts_with(b"["));
        plain.extend_from_slice(&piece[end.map_or(0, |end| end + 2)..]);
    }
    plain.into()
}

impl<R: BufRead> LineReader<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input,
            line: Vec::new(),
            after_carriage_return: false,
            skipping: false,
        }
    }

    /// The next line, which LF, CRLF or CR ends. It never waits for a byte past that end.
    pub(super) fn next(&mut self) -> io::Result<Option<Line<'_>>> {
        self.line.clear();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            let Some(&first) = buffer.first() else {
                return Ok((!self.line.is_empty()).then_some(Line::Whole(&self.line)));
            };
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| b"\r\n".contains(byte));
            let len = end.unwrap_or(buffer.len());
            let skipped = self.skipping;
            if !skipped {
                self.line.extend_from_slice(&buffer[..len]);
            }
            self.after_carriage_return = buffer.get(len) == Some(&b'\r');
            self.input.consume(len + usize::from(end.is_some()));

            let too_long = self.line.len() > limits::LINE;
            self.skipping = (skipped || too_long) && end.is_none();
            if too_long {
                return Ok(Some(Line::TooLong(&self.line)));
            }
            if end.is_some() && !skipped {
                return Ok(Some(Line::Whole(&self.line)));
            }
        }
    }
}
