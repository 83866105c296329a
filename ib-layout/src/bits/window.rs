//! One load or store that covers a run of bits.

use super::{Span, WIDEST_LOAD, min, ones};
use crate::schema::ByteOrder::{self, Big, Little};

/// A width and a byte order in one, so that an unoptimised access chooses only once.
#[derive(Clone, Copy, Debug)]
enum Load {
    U8,
    Big16,
    Big32,
    Big64,
    Big128,
    Little16,
    Little32,
    Little64,
    Little128,
}

/// Which bytes to load, and where in the loaded number the run lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    start: usize,
    /// The run's bits, before the shift.
    mask: u64,
    shift: u32,
    load: Load,
}

impl Window {
    /// The narrowest window over `span` inside a buffer of `size` bytes, if one load is enough.
    #[inline(always)]
    pub(crate) const fn covering(span: Span, size: usize) -> Option<Self> {
        Self::anchored(span, size, false)
    }

    /// The same, but if `at_top` its most significant byte is the run's wherever the buffer allows.
    #[inline(always)]
    pub(crate) const fn anchored(span: Span, size: usize, at_top: bool) -> Option<Self> {
        let first = span.offset / 8;
        // A faulty declaration can have any width, and is reported by its own check.
        let end = span.offset.saturating_add(span.bits);
        if span.bits == 0 || span.bits > 128 || end == usize::MAX || end.div_ceil(8) > size {
            return None;
        }
        let len = match span.offset % 8 + span.bits {
            0..=8 => 1,
            9..=16 => 2,
            17..=32 => 4,
            33..=64 => 8,
            128 if span.bits == 128 => return Some(Self::whole_128(first, span.order)),
            _ => return None,
        };
        if len > size {
            return None;
        }
        // A window with the run at its top needs no mask, and one with it at the bottom no shift.
        let ends_with_run = match span.order {
            Big if at_top => false,
            Little if at_top => true,
            _ => end % 8 == 0 && span.offset % (len * 8) != 0,
        };
        let start = if ends_with_run && end.div_ceil(8) >= len {
            end.div_ceil(8) - len
        } else {
            min(first, size - len)
        };
        Some(Self::new(span, first, start, len))
    }

    /// A window over `span` whose length suits every element of an array, so that it is a constant
    /// when the index is not. Elements lie a multiple of `step` bits before `last`, and `span`
    /// starts in byte `first`.
    #[inline(always)]
    pub(crate) const fn sliding(
        span: Span,
        first: usize,
        last: Span,
        step: usize,
        size: usize,
    ) -> Option<Self> {
        if step == 8 && span.bits == 128 && last.offset % 8 == 0 {
            return Some(Self::whole_128(first, span.order));
        }
        let worst = Span {
            offset: last.offset % step + 8 - step,
            ..span
        };
        let len = worst.bytes().next_power_of_two();
        if len > min(size, WIDEST_LOAD) {
            return None;
        }
        let mut start = first;
        if last.offset / 8 + len > size {
            start = min(start, size - len);
        }
        Some(Self::new(span, first, start, len))
    }

    #[inline(always)]
    const fn new(span: Span, first: usize, start: usize, len: usize) -> Self {
        let before = span.offset % 8 + (first - start) * 8;
        Self {
            start,
            mask: ones(span.bits) as u64,
            shift: match span.order {
                Big => len * 8 - span.bits - before,
                Little => before,
            } as u32,
            load: match (len, span.order) {
                (1, _) => Load::U8,
                (2, Big) => Load::Big16,
                (4, Big) => Load::Big32,
                (_, Big) => Load::Big64,
                (2, Little) => Load::Little16,
                (4, Little) => Load::Little32,
                (_, Little) => Load::Little64,
            },
        }
    }

    /// The window of a run that fills 16 bytes, and so has no shift and no mask.
    #[inline(always)]
    const fn whole_128(start: usize, order: ByteOrder) -> Self {
        Self {
            start,
            mask: 0,
            shift: 0,
            load: match order {
                Big => Load::Big128,
                Little => Load::Little128,
            },
        }
    }

    /// Restricts writes to the bits of the run that are set in `mask`.
    #[inline(always)]
    pub(crate) const fn masked(self, mask: u64) -> Self {
        Self { mask, ..self }
    }

    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(crate) const fn read(&self, bytes: &[u8]) -> u128 {
        macro_rules! extract {
            ($word:ty, $from_bytes:ident) => {
                (<$word>::$from_bytes(*chunk(bytes, self.start)) >> self.shift & self.mask as $word)
                    as u128
            };
        }
        match self.load {
            Load::U8 => (bytes[self.start] >> self.shift & self.mask as u8) as u128,
            Load::Big16 => extract!(u16, from_be_bytes),
            Load::Big32 => extract!(u32, from_be_bytes),
            Load::Big64 => extract!(u64, from_be_bytes),
            Load::Big128 => u128::from_be_bytes(*chunk(bytes, self.start)),
            Load::Little16 => extract!(u16, from_le_bytes),
            Load::Little32 => extract!(u32, from_le_bytes),
            Load::Little64 => extract!(u64, from_le_bytes),
            Load::Little128 => u128::from_le_bytes(*chunk(bytes, self.start)),
        }
    }

    /// Writes `value`, which must fit, and keeps the window's other bits.
    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(crate) const fn write(&self, bytes: &mut [u8], value: u128) {
        // The old bytes are never swapped: only the new value and the constant mask are.
        macro_rules! insert_big {
            ($word:ty) => {{
                let word = chunk_mut(bytes, self.start);
                let kept =
                    <$word>::from_ne_bytes(*word) & !((self.mask as $word) << self.shift).to_be();
                *word = (kept | ((value as $word) << self.shift).to_be()).to_ne_bytes();
            }};
        }
        // Here it is s390x that swaps, which it does for nothing as it loads and stores.
        macro_rules! insert_little {
            ($word:ty) => {{
                let word = chunk_mut(bytes, self.start);
                let kept = <$word>::from_le_bytes(*word) & !((self.mask as $word) << self.shift);
                *word = (kept | (value as $word) << self.shift).to_le_bytes();
            }};
        }
        match self.load {
            Load::U8 => insert_big!(u8),
            Load::Big16 => insert_big!(u16),
            Load::Big32 => insert_big!(u32),
            Load::Big64 => insert_big!(u64),
            Load::Big128 => *chunk_mut(bytes, self.start) = value.to_be_bytes(),
            Load::Little16 => insert_little!(u16),
            Load::Little32 => insert_little!(u32),
            Load::Little64 => insert_little!(u64),
            Load::Little128 => *chunk_mut(bytes, self.start) = value.to_le_bytes(),
        }
    }
}

/// The `N` bytes from `start`. The safe ways to say this in a `const fn` cost an unoptimised
/// getter several times the rest of its work.
#[inline(always)]
const fn chunk<const N: usize>(bytes: &[u8], start: usize) -> &[u8; N] {
    assert!(N <= bytes.len() && start <= bytes.len() - N);
    // SAFETY: the assertion puts all N bytes inside `bytes`, whose lifetime the result keeps, and a
    // byte array needs no alignment.
    unsafe { &*((bytes as *const [u8] as *const u8).add(start) as *const [u8; N]) }
}

#[inline(always)]
pub(crate) const fn chunk_mut<const N: usize>(bytes: &mut [u8], start: usize) -> &mut [u8; N] {
    match bytes.split_at_mut(start).1.first_chunk_mut() {
        Some(chunk) => chunk,
        None => panic!("the window is outside the buffer"),
    }
}
