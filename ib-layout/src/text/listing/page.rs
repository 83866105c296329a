//! Text that is gathered on the stack, because a call through `fmt` for each name and number
//! would cost more than all the rest of a listing.

use core::fmt::{self, Display, Write};

use crate::ValueText;
use crate::text::value::Notation;
use crate::text::{Length, SEPARATOR};

const CAPACITY: usize = 2048;

/// A set of flags is broken into lines no longer than this.
const LINE_WIDTH: usize = 100;

/// Padding is written this much at a time.
const SPACES: &[u8; 64] = &[b' '; 64];

/// How many hexadecimal digits are made at a time.
const DIGITS: usize = 2 * size_of::<u32>();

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
    /// Whether what comes through `Write` needs checking for control characters.
    escapes: bool,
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
            escapes: false,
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

    /// The next `N` bytes. A fixed length is the fastest to fill, so the caller fills them all and
    /// then adds to `len` as many as it wants.
    #[inline(always)]
    fn room<const N: usize>(&mut self) -> &mut [u8] {
        if self.len > CAPACITY - N {
            let _ = self.flush();
        }
        let start = self.len.min(CAPACITY - N);
        &mut self.bytes[start..start + N]
    }

    /// Takes the next `len` bytes, which is at most `CAPACITY`, for the caller to fill.
    #[inline(always)]
    fn take(&mut self, len: usize) -> &mut [u8] {
        if self.len + len > CAPACITY {
            let _ = self.flush();
        }
        let start = self.len;
        self.len += len;
        &mut self.bytes[start..start + len]
    }

    /// Starts a line with a name and goes on to the margin, if that fits one block of spaces.
    #[inline(always)]
    pub(super) fn try_entry(&mut self, indent: usize, name: &str, gap: usize) -> bool {
        let (end, margin) = (indent + name.len(), self.margin);
        if margin >= SPACES.len() || end + gap > margin {
            return false;
        }
        let line = self.room::<{ SPACES.len() }>();
        line.copy_from_slice(SPACES);
        line[0] = b'\n';
        line[1 + indent..1 + end].copy_from_slice(name.as_bytes());
        self.line_start = self.len + 1;
        self.len = self.line_start + margin;
        true
    }

    /// Writes text of ours, which needs no escaping.
    #[inline(always)]
    pub(super) fn text(&mut self, text: &str) {
        if text.len() <= CAPACITY {
            self.take(text.len()).copy_from_slice(text.as_bytes());
        } else {
            self.long_text(text);
        }
    }

    #[cold]
    fn long_text(&mut self, text: &str) {
        self.result = self.flush().and_then(|()| self.out.write_str(text));
    }

    #[inline(always)]
    pub(super) fn ascii(&mut self, character: u8) {
        self.room::<1>()[0] = character;
        self.len += 1;
    }

    /// Writes no more than a line of ASCII.
    #[inline]
    pub(super) fn ascii_text(&mut self, text: &[u8]) {
        self.take(text.len()).copy_from_slice(text);
    }

    /// Writes what a user's `Display` may have made of the wire, with control characters escaped.
    pub(super) fn foreign(&mut self, text: &dyn Display) {
        self.escapes = true;
        self.display(text);
        self.escapes = false;
    }

    pub(super) fn display(&mut self, text: &dyn Display) {
        let result = write!(self, "{text}");
        self.result = self.result.and(result);
        if core::mem::take(&mut self.owes_separator) {
            self.text(SEPARATOR);
        }
    }

    #[inline]
    pub(super) fn spaces(&mut self, mut count: usize) {
        while count != 0 {
            let some = count.min(SPACES.len());
            self.room::<{ SPACES.len() }>().copy_from_slice(SPACES);
            self.len += some;
            count -= some;
        }
    }

    #[inline]
    pub(super) fn break_line(&mut self) {
        self.ascii(b'\n');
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

    #[inline(never)]
    fn sequence(&mut self, sequence: &str) {
        self.text(sequence);
        self.line_start = self.line_start.wrapping_add(sequence.len());
    }

    #[inline(always)]
    pub(super) fn decimal(&mut self, number: u128) {
        match number {
            0..10 => self.ascii(b'0' + number as u8),
            _ => self.digits(number),
        }
    }

    #[inline(never)]
    fn digits(&mut self, number: u128) {
        let Ok(mut rest @ 1..) = u64::try_from(number) else {
            return self.display(&number);
        };
        for digit in self.take(rest.ilog10() as usize + 1).iter_mut().rev() {
            *digit = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
    }

    /// Writes `0x` and a digit for each four bits of the value's width.
    #[inline(never)]
    pub(super) fn hex(&mut self, value: &ValueText) {
        let (pattern, digits) = (value.pattern(), value.bits.div_ceil(4));
        if digits > DIGITS {
            return self.long_hex(pattern, digits);
        }
        let room = self.room::<{ 2 + DIGITS }>();
        room[..2].copy_from_slice(b"0x");
        room[2..].copy_from_slice(&hex_digits(
            (pattern as u32).wrapping_shl(4 * (DIGITS - digits) as u32),
        ));
        self.len += 2 + digits;
    }

    #[inline(never)]
    fn long_hex(&mut self, pattern: u128, digits: usize) {
        let words = (pattern << (u128::BITS as usize - 4 * digits)).to_be_bytes();
        let room = self.room::<{ 2 + 2 * size_of::<u128>() }>();
        room[..2].copy_from_slice(b"0x");
        let places = room[2..]
            .chunks_exact_mut(DIGITS)
            .take(digits.div_ceil(DIGITS));
        for (place, word) in places.zip(words.chunks_exact(size_of::<u32>())) {
            place.copy_from_slice(&hex_digits(u32::from_be_bytes([
                word[0], word[1], word[2], word[3],
            ])));
        }
        self.len += 2 + digits;
    }

    /// Writes what `Display` would, and says whether that was words in place of a number.
    #[inline(always)]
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
                self.flags(value);
                return true;
            }
            Notation::Signed | Notation::Ipv4 | Notation::Ipv6 => self.display(value),
        }
        false
    }

    #[inline(never)]
    fn flags(&mut self, value: &ValueText) {
        self.styled(Style::Label, |page| _ = value.write_flags(page));
    }

    #[inline(never)]
    fn own_display(&mut self, value: &ValueText) -> bool {
        let has_names = !value.schema.names.is_empty();
        if has_names {
            self.styled(Style::Label, |page| page.foreign(value));
        } else {
            self.foreign(value);
        }
        has_names
    }

    #[cold]
    fn escaped(&mut self, text: &str) {
        for character in text.chars() {
            if character.is_control() {
                character
                    .escape_debug()
                    .for_each(|escaped| self.ascii(escaped as u8));
            } else {
                self.text(character.encode_utf8(&mut [0; 4]));
            }
        }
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
        if !self.escapes || text.bytes().all(is_printable) {
            self.text(text);
        } else {
            self.escaped(text);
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

/// The eight hexadecimal digits of a word.
#[inline(always)]
pub(super) fn hex_digits(word: u32) -> [u8; DIGITS] {
    const EACH_BYTE: u64 = u64::MAX / 0xff;

    // Halve the pieces three times, until each four bits have a byte to themselves.
    let halves = (u64::from(word) << 16 | u64::from(word)) & 0x0000_ffff_0000_ffff;
    let bytes = (halves << 8 | halves) & 0x00ff_00ff_00ff_00ff;
    let nibbles = (bytes << 4 | bytes) & (0x0f * EACH_BYTE);
    // Adding 6 carries out of those above 9.
    let letters = (nibbles + 6 * EACH_BYTE) >> 4 & EACH_BYTE;
    (nibbles + u64::from(b'0') * EACH_BYTE + letters * u64::from(b'a' - b'0' - 10)).to_be_bytes()
}

#[inline]
pub(super) fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}
