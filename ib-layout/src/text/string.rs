//! Strings from the wire.

use core::fmt::{self, Write};
use core::str::Utf8Error;

/// The text in a fixed-size field, which ends at the first NUL or with the field.
///
/// It came from the network, so `Display` escapes control characters, other characters that do not
/// print, backslashes and bytes that are not UTF-8.
///
/// ```
/// let text = ib_layout::Text::new(b"leaf\x1b[2J\xff\0stale");
/// assert_eq!(text.as_bytes(), b"leaf\x1b[2J\xff");
/// assert_eq!(text.to_string(), r"leaf\u{1b}[2J\xff");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Text<'a>(&'a [u8]);

impl<'a> Text<'a> {
    /// Takes the bytes of `field` before its first NUL.
    pub const fn new(field: &'a [u8]) -> Self {
        let mut len = 0;
        while len < field.len() && field[len] != 0 {
            len += 1;
        }
        Self(field.split_at(len).0)
    }

    /// The field that holds `text` and then NULs, or `None` if `text` is longer or has a NUL.
    ///
    /// ```
    /// use ib_layout::Text;
    ///
    /// assert_eq!(Text::padded("ib0"), Some(*b"ib0\0\0"));
    /// assert_eq!(Text::padded("ib0"), Some(*b"ib0"));
    /// assert_eq!(Text::padded::<2>("ib0"), None);
    /// assert_eq!(Text::padded::<5>("ib\00"), None);
    /// ```
    pub fn padded<const N: usize>(text: &str) -> Option<[u8; N]> {
        let mut field = [0; N];
        field
            .get_mut(..text.len())?
            .copy_from_slice(text.as_bytes());
        (!text.contains('\0')).then_some(field)
    }

    /// The bytes, not escaped.
    pub const fn as_bytes(self) -> &'a [u8] {
        self.0
    }

    /// The string, not escaped.
    ///
    /// # Errors
    ///
    /// If it is not UTF-8.
    pub const fn to_str(self) -> Result<&'a str, Utf8Error> {
        core::str::from_utf8(self.0)
    }

    /// Writes it escaped. The quotation marks in `plain_quotes` need no backslash.
    fn escape(self, f: &mut fmt::Formatter<'_>, plain_quotes: &str) -> fmt::Result {
        let is_plain = |byte: &u8| matches!(byte, b' '..=b'~') && !b"\\\"".contains(byte);
        if let (true, Ok(plain)) = (self.0.iter().all(is_plain), self.to_str()) {
            return f.write_str(plain);
        }
        for chunk in self.0.utf8_chunks() {
            for character in chunk.valid().chars() {
                if plain_quotes.contains(character) {
                    f.write_char(character)?;
                } else {
                    character
                        .escape_debug()
                        .try_for_each(|escaped| f.write_char(escaped))?;
                }
            }
            write!(f, "{}", chunk.invalid().escape_ascii())?;
        }
        Ok(())
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        super::pad(f, |f| self.escape(f, "'\""))
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.escape(f, "'")?;
        f.write_char('"')
    }
}
