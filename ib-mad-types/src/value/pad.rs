use core::fmt::{self, Write};

/// Writes a short text that comes in pieces to the width and alignment that `f` asks for.
pub(crate) fn pad(
    f: &mut fmt::Formatter<'_>,
    write: impl FnOnce(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    let mut text = ShortText {
        bytes: [0; CAPACITY],
        len: 0,
    };
    write(&mut text)?;
    f.pad(core::str::from_utf8(&text.bytes[..text.len]).map_err(|_| fmt::Error)?)
}

/// Enough for the longest set of link speeds.
const CAPACITY: usize = 128;

struct ShortText {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl Write for ShortText {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let room = self.bytes[self.len..].get_mut(..piece.len());
        room.ok_or(fmt::Error)?.copy_from_slice(piece.as_bytes());
        self.len += piece.len();
        Ok(())
    }
}
