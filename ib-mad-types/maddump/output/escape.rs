//! Keeps characters that steer a terminal out of JSON.

use std::io::{self, Write};

use serde_json::ser::Formatter;

/// Compact JSON in which every character that does not print is a `\u` escape. serde_json alone
/// escapes only those below U+0020. A reader gets the same string either way.
pub(super) struct Printable;

impl Formatter for Printable {
    #[inline]
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte <= b'~') {
            return out.write_all(text.as_bytes());
        }
        write_escaped(out, text)
    }
}

#[cold]
fn write_escaped<W: ?Sized + Write>(out: &mut W, text: &str) -> io::Result<()> {
    for character in text.chars() {
        if character <= '~' || character.escape_debug().len() == 1 {
            write!(out, "{character}")?;
        } else {
            for unit in character.encode_utf16(&mut [0; 2]) {
                write!(out, "\\u{unit:04x}")?;
            }
        }
    }
    Ok(())
}
