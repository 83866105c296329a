//! Text that is gathered on the stack, because a call through `fmt` for each name and number
//! would cost more than all the rest of a listing.

use core::fmt::{self, Display, Write};

use crate::ValueText;
use crate::text::value::Notation;
use crate::text::{Length, SEPARATOR};

const CAPACITY: usize = 2048;

/// A set of flags is broken into lines no longer than this.
const LINE_WIDTH: usize = 100;

/// Padding is written this much at a time, and then taken back to the length wanted.
const SPACES: &[u8; 64] = &[b' '; 64];

/// What a piece of text is for.
#[derive(Clone, Copy)]
pub enum Style {
    Heading,
    Title,
    Label,
    Faint,
    Warning,
}

impl Style {
    /// Ends any style.
    pub const RESET: &'static str = "\x1b[0m";

    /// The ANSI sequence that starts it.
    pub const fn sequence(self) -> &'static str {
        match self {
            Self::Heading => "\x1b[1m",
            Self::Title => "\x1b[1;34m",
            Self::Label => "\x1b[32m",
            Self::Faint => "\x1b[2m",
            Self::Warning => "\x1b[1;33m",
        }
    }
}

pub(super) struct Page<'a> {
    out: &'a mut dyn Write,
    result: fmt::Result,
    color: bool,
    bytes: [u8; CAPACITY],
    len: usize,
    /// Where the line starts in `bytes`, as if it held no ANSI sequences. It wraps below zero.
    line_start: usize,
    /// The column at which a broken set goes on.
    pub(super) margin: usize,
    /// A separator is held back until the length of the next member is known.
    owes_separator: bool,
}

impl<'a> Page<'a> {
    #[inline]
    pub(super) fn new(out: &'a mut dyn Write, color: bool) -> Self {
        Self {
            out,
            result: Ok(()),
            color,
            bytes: [0; CAPACITY],
            len: 0,
            line_start: 0,
            margin: 0,
            owes_separator: false,
        }
    }

    /// Passes on what it holds. The error is the first of all that was written.
    #[inline(never)]
    pub(super) fn flush(&mut self) -> fmt::Result {
        let text = core::str::from_utf8(&self.bytes[..self.len]).map_err(|_| fmt::Error);
        self.result = self
            .result
            .and(text)
            .and_then(|text| self.out.write_str(text));
        self.line_start = self.line_start.wrapping_sub(self.len);
        self.len = 0;
        self.result
    }

    #[inline]
    pub(super) fn column(&self) -> usize {
        self.len.wrapping_sub(self.line_start)
    }

    /// Takes the next `len` bytes, which is at most `CAPACITY`, for the caller to fill.
    #[inline]
    fn take(&mut self, len: usize) -> &mut [u8] {
        if CAPACITY - self.len < len {
            let _ = self.flush();
        }
        let start = self.len;
        self.len += len;
        &mut self.bytes[start..start + len]
    }

    /// Writes text of ours, which needs no escaping.
    #[inline]
    pub(super) fn text(&mut self, text: &str) {
        if text.len() <= CAPACITY {
            self.take(text.len()).copy_from_slice(text.as_bytes());
        } else {
            self.result = self.flush().and_then(|()| self.out.write_str(text));
        }
    }

    #[inline]
    pub(super) fn ascii(&mut self, character: u8) {
        self.take(1)[0] = character;
    }

    /// Writes no more than a line of ASCII.
    #[inline]
    pub(super) fn ascii_text(&mut self, text: &[u8]) {
        self.take(text.len()).copy_from_slice(text);
    }

    /// Writes text from elsewhere, with any control characters escaped.
    pub(super) fn display(&mut self, text: &dyn Display) {
        let result = write!(self, "{text}");
        self.result = self.result.and(result);
        if core::mem::take(&mut self.owes_separator) {
            self.text(SEPARATOR);
        }
    }

    #[inline]
    pub(super) fn spaces(&mut self, mut count: usize) {
        loop {
            self.take(SPACES.len()).copy_from_slice(SPACES);
            if count <= SPACES.len() {
                self.len -= SPACES.len() - count;
                return;
            }
            count -= SPACES.len();
        }
    }

    #[inline]
    pub(super) fn break_line(&mut self) {
        self.ascii(b'\n');
        self.line_start = self.len;
    }

    #[inline]
    pub(super) fn styled(&mut self, style: Style, write: impl FnOnce(&mut Self)) {
        if self.color {
            self.sequence(style.sequence());
        }
        write(self);
        if self.color {
            self.sequence(Style::RESET);
        }
    }

    #[inline(never)]
    fn sequence(&mut self, sequence: &str) {
        self.text(sequence);
        self.line_start = self.line_start.wrapping_add(sequence.len());
    }

    #[inline]
    pub(super) fn decimal(&mut self, number: u128) {
        match u64::try_from(number) {
            Ok(digit @ 0..10) => self.ascii(b'0' + digit as u8),
            Ok(mut rest) => {
                for digit in self.take(rest.ilog10() as usize + 1).iter_mut().rev() {
                    *digit = b'0' + (rest % 10) as u8;
                    rest /= 10;
                }
            }
            Err(_) => self.display(&number),
        }
    }

    /// Writes `0x` and a digit for each four bits of the value's width.
    #[inline]
    pub(super) fn hex(&mut self, value: &ValueText) {
        self.text("0x");
        let mut rest = value.pattern();
        for digit in self.take(value.bits.div_ceil(4)).iter_mut().rev() {
            *digit = hex_digit(rest as u8);
            rest >>= 4;
        }
    }

    /// Writes what `Display` would, and says whether that was words in place of a number.
    #[inline]
    pub(super) fn value(&mut self, value: &ValueText) -> bool {
        if value.own_display().is_some() {
            return self.own_display(value);
        }
        match value.notation() {
            Notation::Decimal => self.decimal(value.raw),
            Notation::Hex => self.hex(value),
            Notation::Word(word) => self.text(word),
            Notation::Label(label) => {
                self.styled(Style::Label, |page| page.text(label));
                return true;
            }
            Notation::Flags => {
                self.styled(Style::Label, |page| _ = value.write_flags(page));
                return true;
            }
            Notation::Signed | Notation::Ipv4 | Notation::Ipv6 => self.display(value),
        }
        false
    }

    fn own_display(&mut self, value: &ValueText) -> bool {
        let has_names = !value.schema.names.is_empty();
        if has_names {
            self.styled(Style::Label, |page| page.display(value));
        } else {
            self.display(value);
        }
        has_names
    }

    /// Writes a separator that was held back, and breaks the line if `next` bytes would not fit.
    fn separate(&mut self, next: usize) {
        if self.column() + SEPARATOR.len() + next <= LINE_WIDTH {
            return self.text(SEPARATOR);
        }
        self.text(SEPARATOR.trim_end());
        self.break_line();
        self.spaces(self.margin);
    }
}

impl Write for Page<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if core::mem::replace(&mut self.owes_separator, text == SEPARATOR) {
            self.separate(text.len());
        }
        if self.owes_separator {
            return Ok(());
        }
        if text
            .bytes()
            .fold(true, |all, byte| all & is_printable(byte))
        {
            self.text(text);
            return Ok(());
        }
        for character in text.chars() {
            if character.is_control() {
                write!(self, "{}", character.escape_debug())?;
            } else {
                self.text(character.encode_utf8(&mut [0; 4]));
            }
        }
        Ok(())
    }
}

/// How many columns `value` takes.
#[inline]
pub(super) fn width(value: &ValueText) -> usize {
    match (value.own_display(), value.notation()) {
        (None, Notation::Decimal) if value.raw < 10 => 1,
        (None, Notation::Decimal) => value.raw.ilog10() as usize + 1,
        (None, Notation::Hex) => "0x".len() + value.bits.div_ceil(4),
        _ => {
            let mut length = Length(0);
            let _ = write!(length, "{value}");
            length.0
        }
    }
}

/// The digit for the low four bits.
#[inline]
pub(super) fn hex_digit(bits: u8) -> u8 {
    b"0123456789abcdef"[usize::from(bits & 0xf)]
}

#[inline]
pub(super) fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}
