//! Keeps characters that steer a terminal out of JSON.

use std::io::{self, Write};
use std::vec::Vec;

/// Turns each character of JSON that does not print into a `\u` escape. serde_json alone escapes
/// only those below U+0020. A reader gets the same string either way.
///
/// It sits under the `BufWriter`, because scanning a whole buffer is far cheaper than scanning each
/// string. A buffer holds whole writes, so it never ends inside a character.
pub struct Printable<W> {
    /// Where the bytes go.
    pub out: W,
    /// Text passes as it is, since the printer has escaped it.
    pub is_json: bool,
}

impl<W: Write> Write for Printable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Unlike `all`, a fold to the maximum is vectorised.
        if !self.is_json || bytes.iter().copied().fold(0, u8::max) <= b'~' {
            return self.out.write(bytes);
        }
        let mut escaped = Vec::with_capacity(bytes.len());
        write_escaped(
            &mut escaped,
            std::str::from_utf8(bytes).map_err(io::Error::other)?,
        )?;
        self.out.write_all(&escaped)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Whether a terminal shows `character` as itself.
pub fn prints(character: char) -> bool {
    matches!(character, ' '..='~') || character.escape_debug().len() == 1
}

#[cold]
fn write_escaped(out: &mut impl Write, text: &str) -> io::Result<()> {
    for character in text.chars() {
        if character <= '~' || prints(character) {
            write!(out, "{character}")?;
        } else {
            for unit in character.encode_utf16(&mut [0; 2]) {
                write!(out, "\\u{unit:04x}")?;
            }
        }
    }
    Ok(())
}
