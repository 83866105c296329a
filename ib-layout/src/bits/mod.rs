//! Reading and writing runs of bits, in either byte order.
//!
//! Positions reach these functions as constants, so an optimised build keeps one branch of each and
//! is left with the code that one would write by hand. An unoptimised build would keep every branch
//! of every copy, which is why the larger functions are not forced inline where `build.rs` sets
//! `unoptimised`.

mod window;

pub(crate) use window::{Window, chunk_mut};

use crate::schema::ByteOrder;

/// The most bytes that one load covers.
pub(crate) const WIDEST_LOAD: usize = 8;

/// A run of bits. Those that are read or written are 1 to 128 bits long.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub(crate) offset: usize,
    pub(crate) bits: usize,
    /// The order of its bytes, in which `offset` also counts the bits of a byte.
    pub(crate) order: ByteOrder,
}

impl Span {
    #[inline(always)]
    pub(crate) const fn end(self) -> usize {
        self.offset + self.bits
    }

    /// How many bytes the run touches.
    #[inline(always)]
    pub(crate) const fn bytes(self) -> usize {
        (self.offset % 8 + self.bits).div_ceil(8)
    }

    /// Whether the run is whole bytes, with the most significant first.
    #[inline(always)]
    pub(crate) const fn is_plain_bytes(self) -> bool {
        (self.offset | self.bits) % 8 == 0 && matches!(self.order, ByteOrder::Big)
    }

    /// Writes to a run of plain bytes. If `value` came from bytes, this is a plain copy of them.
    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(crate) const fn copy(self, bytes: &mut [u8], value: u128) {
        let (all, len) = (value.to_be_bytes(), self.bits / 8);
        let mut index = 0;
        while index < len {
            bytes[self.offset / 8 + index] = all[all.len() - len + index];
            index += 1;
        }
    }

    /// Splits off what the widest load that fits in the run's own bytes covers.
    ///
    /// Two splits leave nothing of any run: 17 bytes become 8, 8 and 1, and in a buffer too short
    /// for an 8-byte load, 7 become 4 and a rest that a second 4-byte load covers.
    #[inline(always)]
    const fn split(self, size: usize) -> (Self, Self) {
        let load = match self.bytes() {
            bytes if bytes.next_power_of_two() <= min(size, WIDEST_LOAD) => usize::MAX / 8,
            bytes => min(1 << bytes.ilog2(), WIDEST_LOAD),
        };
        let bits = min(self.bits, load * 8 - self.offset % 8);
        (
            Self { bits, ..self },
            Self {
                offset: self.offset + bits,
                bits: self.bits - bits,
                ..self
            },
        )
    }

    /// Three pieces that each take one load or are empty, with the most significant first.
    #[inline(always)]
    const fn pieces(self, size: usize) -> [Self; 3] {
        let (head, rest) = self.split(size);
        let (middle, tail) = rest.split(size);
        match self.order {
            ByteOrder::Big => [head, middle, tail],
            ByteOrder::Little => [tail, middle, head],
        }
    }

    /// Reads the run, which must lie inside `bytes`.
    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(crate) const fn read(self, bytes: &[u8]) -> u128 {
        let [high, middle, low] = self.pieces(bytes.len());
        let value = high.read_piece(bytes) << middle.bits | middle.read_piece(bytes);
        value << low.bits | low.read_piece(bytes)
    }

    /// Reads the run if it lies inside `bytes`. This is for a position that is not a constant, where
    /// one wide load beats choosing the narrowest.
    #[inline]
    pub(crate) fn read_anywhere(self, bytes: &[u8]) -> Option<u128> {
        #[inline(never)]
        fn in_pieces(span: Span, bytes: &[u8]) -> Option<u128> {
            (span.end().div_ceil(8) <= bytes.len()).then(|| span.read(bytes))
        }

        let first = (self.offset / 8).min(bytes.len().saturating_sub(WIDEST_LOAD));
        let skipped = self.offset - first * 8;
        match bytes[first..].first_chunk() {
            Some(&word) if skipped + self.bits <= 64 => {
                let at_top = match self.order {
                    ByteOrder::Big => u64::from_be_bytes(word) << skipped,
                    ByteOrder::Little => u64::from_le_bytes(word) << (64 - self.bits - skipped),
                };
                Some((at_top >> (64 - self.bits)).into())
            }
            _ => in_pieces(self, bytes),
        }
    }

    /// Writes `value`, which must fit, to the run, which must lie inside `bytes`.
    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(crate) const fn write(self, bytes: &mut [u8], value: u128) {
        let [high, middle, low] = self.pieces(bytes.len());
        high.write_piece(bytes, value >> low.bits >> middle.bits);
        middle.write_piece(bytes, value >> low.bits);
        low.write_piece(bytes, value);
    }

    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn read_piece(self, bytes: &[u8]) -> u128 {
        match Window::covering(self, bytes.len()) {
            Some(window) => window.read(bytes),
            None => 0,
        }
    }

    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    const fn write_piece(self, bytes: &mut [u8], value: u128) {
        if let Some(window) = Window::covering(self, bytes.len()) {
            window.write(bytes, value & ones(self.bits));
        }
    }
}

/// The number whose low `bits` bits are set, for 1 to 128 bits.
#[inline(always)]
pub(crate) const fn ones(bits: usize) -> u128 {
    u128::MAX >> (128 - bits)
}

/// Copies the top bit of a `bits`-wide number into all the bits above it.
#[inline(always)]
pub(crate) const fn sign_extend(value: u128, bits: usize) -> u128 {
    if bits <= 64 {
        // The same result, in a form that compiles to better code.
        ((value as i64) << (64 - bits) >> (64 - bits)) as u128
    } else {
        ((value as i128) << (128 - bits) >> (128 - bits)) as u128
    }
}

/// Whether `value`, sign-extended to 128 bits if `signed`, can be kept in `bits` bits.
#[inline(always)]
pub(crate) const fn fits(value: u128, bits: usize, signed: bool) -> bool {
    if signed {
        let largest = (ones(bits) >> 1) as i128;
        !largest <= value as i128 && value as i128 <= largest
    } else {
        value <= ones(bits)
    }
}

#[inline(always)]
pub(crate) const fn min(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}

#[cfg(test)]
mod tests;
