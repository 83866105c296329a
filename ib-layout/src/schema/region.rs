//! Ranges of bits in either byte order.

use core::ops::Range;

use super::ByteOrder;
use crate::bits::{Span, min};

/// Any number of bits in a row. Which bits of its first and last byte it has depends on the order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub(crate) start: usize,
    pub(crate) end: usize,
    order: ByteOrder,
}

impl Region {
    pub(super) const fn new(bits: Range<usize>, order: ByteOrder) -> Self {
        Self {
            start: bits.start,
            end: bits.end,
            order,
        }
    }

    /// Whole bytes, which are read as they lie in a layout of either order.
    pub(crate) const fn of_byte_array(bits: Range<usize>) -> Self {
        Self::new(bits, ByteOrder::Big)
    }

    /// What there is of it from bit `base` on, which starts a byte, counted from there.
    pub(super) const fn counted_from(self, base: usize) -> Self {
        let bits = self.start.saturating_sub(base)..self.end.saturating_sub(base);
        Self::new(bits, self.order)
    }

    /// Whether some bit of some byte is in both.
    #[inline]
    pub(super) const fn overlaps(self, other: Self) -> bool {
        if self.order as u8 == other.order as u8 {
            return self.start < other.end && other.start < self.end;
        }
        let later = if self.start < other.start {
            other
        } else {
            self
        };
        let (first, end) = (later.start / 8, min(self.end, other.end).div_ceil(8));
        // If they share a byte between these two, both have all of it.
        first < end
            && (end - first > 2
                || self.mask(first) & other.mask(first) != 0
                || self.mask(end - 1) & other.mask(end - 1) != 0)
    }

    /// Its bits in a byte that it touches.
    #[inline]
    pub(crate) const fn mask(self, byte: usize) -> u8 {
        let before = self.start.saturating_sub(byte * 8);
        let after = (byte * 8).saturating_add(8).saturating_sub(self.end);
        match self.order {
            ByteOrder::Big => u8::MAX >> before & u8::MAX << after,
            ByteOrder::Little => u8::MAX << before & u8::MAX >> after,
        }
    }

    /// Its bits in `bytes` as one hexadecimal number, whose first digit may be short.
    pub(crate) fn hex_digits(self, bytes: &[u8]) -> impl Iterator<Item = u32> {
        let (len, order) = (self.end - self.start, self.order);
        (0..len.div_ceil(4)).rev().map(move |place| {
            let bits = (len - place * 4).min(4);
            let offset = match order {
                ByteOrder::Big => self.end - place * 4 - bits,
                ByteOrder::Little => self.start + place * 4,
            };
            let digit = Span {
                offset,
                bits,
                order,
            };
            digit.read_anywhere(bytes).unwrap_or(0) as u32
        })
    }

    pub(crate) fn is_zero(self, bytes: &[u8]) -> bool {
        self.hex_digits(bytes).all(|digit| digit == 0)
    }
}
