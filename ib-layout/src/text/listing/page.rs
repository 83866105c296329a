//! A buffer of text on the stack. A call through `fmt` for each name and number would cost more than
//! all the rest of a listing.

use core::fmt::{self, Display, Write};

const CAPACITY: usize = 2048;
pub(super) const BLOCK: usize = 64;

pub(super) const DIGITS: &[u8; 16] = b"0123456789abcdef";

/// What a piece of text is for.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Heading,
    Title,
    Label,
    Faint,
    Warning,
}

impl Style {
    /// Ends any style.
    const RESET: &'static str = "\x1b[0m";

    /// The ANSI sequence that starts it.
    const fn sequence(self) -> &'static str {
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
    /// `len` minus the current column. It wraps when the start of the line has been flushed.
    line_start: usize,
}

impl<'a> Page<'a> {
    pub(super) fn new(out: &'a mut dyn Write, color: bool) -> Self {
        Self {
            out,
            result: Ok(()),
            color,
            bytes: [0; CAPACITY],
            len: 0,
            line_start: 0,
        }
    }

    /// Empties the buffer into the output, and returns the first error of any write so far.
    #[cold]
    pub(super) fn flush(&mut self) -> fmt::Result {
        let text = core::str::from_utf8(&self.bytes[..self.len]).map_err(|_| fmt::Error);
        self.result = self.result.and_then(|()| self.out.write_str(text?));
        self.line_start = self.line_start.wrapping_sub(self.len);
        self.len = 0;
        self.result
    }

    pub(super) fn column(&self) -> usize {
        self.len.wrapping_sub(self.line_start)
    }

    /// Appends `len` bytes, at most `CAPACITY`, for the caller to fill.
    #[inline(always)]
    pub(super) fn take(&mut self, len: usize) -> &mut [u8] {
        let mut start = self.len;
        if start > CAPACITY - len {
            let _ = self.flush();
            start = 0;
        }
        self.len = start + len;
        &mut self.bytes[start..][..len]
    }

    /// Starts a line with `name` and pads it to `margin`, which is past the name and less than `BLOCK`.
    /// Filling a block of a fixed size is faster than writing the indent and the padding.
    #[inline(always)]
    pub(super) fn entry(&mut self, indent: usize, name: &str, margin: usize) {
        let line = self.take(BLOCK);
        line.fill(b' ');
        line[0] = b'\n';
        line[1 + indent..][..name.len()].copy_from_slice(name.as_bytes());
        self.line_start = self.len - BLOCK + 1;
        self.len = self.line_start + margin;
    }

    /// Writes text that needs no escaping.
    #[inline]
    pub(super) fn text(&mut self, text: &str) {
        match text.len() {
            0..=CAPACITY => self.take(text.len()).copy_from_slice(text.as_bytes()),
            _ => self.result = self.flush().and_then(|()| self.out.write_str(text)),
        }
    }

    pub(super) fn display(&mut self, text: &dyn Display) {
        self.result = write!(self, "{text}").and(self.result);
    }

    /// Escapes control characters, which a user's `Display` may have copied from the wire.
    pub(super) fn escaped(&mut self, text: &dyn Display) {
        self.result = write!(Escaping(self), "{text}").and(self.result);
    }

    pub(super) fn spaces(&mut self, count: usize) {
        self.take(count.min(CAPACITY)).fill(b' ');
    }

    pub(super) fn break_line(&mut self) {
        self.text("\n");
        self.line_start = self.len;
    }

    #[inline(always)]
    pub(super) fn styled(&mut self, style: Style, write: impl FnOnce(&mut Self)) {
        if self.color {
            self.sequence(style.sequence());
        }
        write(self);
        if self.color {
            self.sequence(Style::RESET);
        }
    }

    /// Writes an ANSI sequence, which takes no columns.
    #[cold]
    fn sequence(&mut self, sequence: &str) {
        self.text(sequence);
        self.line_start = self.line_start.wrapping_add(sequence.len());
    }

    #[inline(always)]
    pub(super) fn decimal(&mut self, number: u128) {
        match number {
            0..10 => self.take(1)[0] = b'0' + number as u8,
            10..100 => {
                let digits = [number as u8 / 10, number as u8 % 10];
                self.take(2)
                    .copy_from_slice(&digits.map(|digit| b'0' + digit));
            }
            _ => self.digits(number),
        }
    }

    fn digits(&mut self, number: u128) {
        let Ok(mut rest @ 1..) = u64::try_from(number) else {
            return self.display(&number);
        };
        for digit in self.take(rest.ilog10() as usize + 1).iter_mut().rev() {
            *digit = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
    }

    /// Writes `0x` and a digit for each four of `bits`.
    #[inline(always)]
    pub(super) fn hex(&mut self, number: u128, bits: usize) {
        // A width that is a constant needs no loop.
        match bits {
            8 => self.hex_digits(number, 2),
            16 => self.hex_digits(number, 4),
            64 => self.hex_digits(number, 16),
            _ => self.hex_digits(number, bits.div_ceil(4)),
        }
    }

    #[inline(always)]
    fn hex_digits(&mut self, mut number: u128, count: usize) {
        let (prefix, digits) = self.take(2 + count).split_at_mut(2);
        prefix.copy_from_slice(b"0x");
        for digit in digits.iter_mut().rev() {
            *digit = DIGITS[number as usize % 16];
            number >>= 4;
        }
    }
}

impl Write for Page<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text(text);
        Ok(())
    }
}

struct Escaping<'a, 'b>(&'a mut Page<'b>);

impl Write for Escaping<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.bytes().all(is_printable) {
            return self.0.write_str(text);
        }
        text.chars()
            .try_for_each(|character| match character.is_control() {
                true => write!(self.0, "{}", character.escape_debug()),
                false => self.0.write_char(character),
            })
    }
}

pub(super) fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}
