//! Strings made without an allocator.

use core::fmt::{self, Display, Write};

use serde::ser::{Serialize, Serializer};

/// Serializes anything that prints as a string.
pub(super) struct Quoted<T>(pub(super) T);

impl<T: Display> Serialize for Quoted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Prints `0x` and the last `digits` hexadecimal digits of `bytes`.
pub(super) struct Hex<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) digits: usize,
}

impl<'a> Hex<'a> {
    pub(super) fn all(bytes: &'a [u8]) -> Self {
        let digits = bytes.len() * 2;
        Self { bytes, digits }
    }
}

impl Display for Hex<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PIECE: usize = 32;
        let bytes = &self.bytes[self.bytes.len() - self.digits.div_ceil(2)..];
        let mut skipped = self.digits % 2;
        f.write_str("0x")?;
        bytes.chunks(PIECE).try_for_each(|piece| {
            let mut pairs = [[0; 2]; PIECE];
            for (pair, byte) in pairs.iter_mut().zip(piece) {
                *pair = [byte >> 4, byte & 15].map(|digit| b"0123456789abcdef"[usize::from(digit)]);
            }
            let text = &pairs.as_flattened()[core::mem::take(&mut skipped)..piece.len() * 2];
            f.write_str(core::str::from_utf8(text).map_err(|_| fmt::Error)?)
        })
    }
}

/// A string on the stack. A write that does not fit fails and changes nothing.
pub(super) struct ShortString {
    bytes: [u8; 512],
    /// Setting it to an earlier value takes back what was written since.
    pub(super) len: usize,
}

impl ShortString {
    pub(super) const EMPTY: Self = Self {
        bytes: [0; 512],
        len: 0,
    };

    pub(super) fn as_str(&self) -> &str {
        core::str::from_utf8(&self.bytes[..self.len]).unwrap_or_default()
    }
}

impl Write for ShortString {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.len + text.len();
        let room = self.bytes.get_mut(self.len..end).ok_or(fmt::Error)?;
        room.copy_from_slice(text.as_bytes());
        self.len = end;
        Ok(())
    }
}
