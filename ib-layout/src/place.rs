//! Where a field is: a key without its types.

use crate::FieldError;
use crate::bits::{self, Span, Window};
use crate::schema::{ByteOrder, Components, Field, FieldKind, Gap, ValueKind};

/// Everything that an access needs, by value, so that the optimiser sees constants.
#[derive(Clone, Copy)]
pub struct Place {
    /// Only for error messages.
    pub(crate) field: &'static Field,
    /// For an array, its first element. For a join, the first part's offset and the whole width.
    pub(crate) span: Span,
    pub(crate) window: Option<Window>,
    pub(crate) signed: bool,
    /// Whether its type wraps a byte array, as a MAC address does.
    pub(crate) is_bytes: bool,
    /// See [`is_narrowed`].
    pub(crate) is_narrowed: bool,
    pub(crate) gap: Gap,
    /// The parts of a join, at their offsets in the layout that declares it. Otherwise empty.
    pub(crate) parts: &'static [Span],
    pub(crate) components: Components,
}

/// Memory that holds a layout: wire bytes, or the words of a host overlay.
#[allow(unreachable_pub, reason = "Rust 1.85 misses the bounds in `Shape`")]
pub trait Storage {
    /// Reads a place that is not a join, without sign extension.
    fn read_bits(&self, place: &Place) -> u128;
    /// Writes bits that fit to a place that is not a join.
    fn write_bits(&mut self, place: &Place, value: u128);
}

impl Storage for [u8] {
    #[inline(always)]
    fn read_bits(&self, place: &Place) -> u128 {
        place.read_bits(self)
    }

    #[inline(always)]
    fn write_bits(&mut self, place: &Place, value: u128) {
        place.write_bits(self, value);
    }
}

/// Whether `field` is unsigned, and declared with fewer bits than its type has.
pub(crate) const fn is_narrowed(field: &Field) -> bool {
    !field.signed && matches!(field.kind, FieldKind::Value(value) if field.bits < value.bits)
}

/// The window that reads a field in the fewest instructions.
#[inline(always)]
const fn window(span: Span, size: usize, signed: bool, is_bytes: bool) -> Option<Window> {
    let tops_a_byte = match span.order {
        ByteOrder::Big => span.offset % 8 == 0,
        ByteOrder::Little => span.offset.wrapping_add(span.bits) % 8 == 0,
    };
    // One shift both drops the bits below the field and extends its sign.
    let shift_extends = signed && tops_a_byte;
    let mask_is_slow = match span.order {
        // With no swap to fold it into, a mask takes s390x up to three instructions, and a shift one.
        ByteOrder::Big => {
            cfg!(target_endian = "big") && !is_bytes && (tops_a_byte || span.bits > 32)
        }
        // No instruction holds so wide a mask.
        ByteOrder::Little => span.bits > 32,
    };
    Window::anchored(span, size, shift_extends || mask_is_slow)
}

impl Place {
    /// The place of `field` in a layout of `size` bytes.
    pub(crate) const fn new(field: &'static Field, size: usize) -> Self {
        let span = Span {
            offset: field.offset,
            bits: field.bits,
            order: field.order,
        };
        let is_bytes =
            matches!(field.kind, FieldKind::Value(value) if matches!(value.kind, ValueKind::Bytes));
        Self {
            field,
            span,
            window: window(span, size, field.signed, is_bytes),
            signed: field.signed,
            is_bytes,
            is_narrowed: is_narrowed(field),
            gap: field.gap,
            parts: &[],
            components: field.components,
        }
    }

    /// The place of `inner`, a field of the layout nested here, in an outer one of `size` bytes.
    #[inline(always)]
    pub(crate) const fn then(&self, inner: Self, size: usize) -> Self {
        let span = Span {
            offset: self.span.offset + inner.span.offset,
            ..inner.span
        };
        Self {
            span,
            window: window(span, size, inner.signed, inner.is_bytes),
            components: self.components.then(inner.components),
            ..inner
        }
    }

    /// The place of one element of an array of `len`. `index` need not be a constant.
    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(crate) const fn element(&self, index: usize, len: usize, size: usize) -> Self {
        let span = self.gap.element(self.span, index);
        let last = self.gap.element(self.span, len - 1);
        let step = 1 << (self.span.bits | self.gap.bits | 8).trailing_zeros();
        // The optimiser does not see that a count of bits divides into one of bytes.
        let first = match (step, self.gap.bits) {
            (1 | 2 | 4, 0) if step == span.bits && self.span.offset % step == 0 => {
                (self.span.offset / step + index) / (8 / step)
            }
            (8, 0) => self.span.offset / 8 + index * (span.bits / 8),
            _ => span.offset / 8,
        };
        Self {
            span,
            window: Window::sliding(span, first, last, step, size),
            gap: Gap::NONE,
            components: self.components.element(index),
            ..*self
        }
    }

    /// The place of one part of a join, in a layout of `size` bytes.
    #[inline(always)]
    pub(crate) const fn part(&self, index: usize, size: usize) -> Self {
        let part = self.parts[index];
        let span = Span {
            offset: self.span.offset - self.parts[0].offset + part.offset,
            ..part
        };
        Self {
            span,
            window: window(span, size, false, false),
            parts: &[],
            ..*self
        }
    }

    #[inline(always)]
    pub(crate) const fn check(&self, value: u128) -> Result<(), FieldError> {
        if bits::fits(value, self.span.bits, self.signed) {
            Ok(())
        } else {
            Err(FieldError::too_wide(self.field, value))
        }
    }

    /// Turns the bits that were read into a value.
    #[inline(always)]
    pub(crate) const fn extend(&self, bits: u128) -> u128 {
        if self.signed {
            bits::sign_extend(bits, self.span.bits)
        } else {
            bits
        }
    }

    /// Turns a value that fits into the bits to write.
    #[inline(always)]
    pub(crate) const fn narrow(&self, value: u128) -> u128 {
        if self.signed {
            value & bits::ones(self.span.bits)
        } else {
            value
        }
    }

    #[inline(always)]
    pub(crate) const fn read_bits(&self, bytes: &[u8]) -> u128 {
        match &self.window {
            Some(window) => window.read(bytes),
            None => self.span.read(bytes),
        }
    }

    #[inline(always)]
    pub(crate) const fn write_bits(&self, bytes: &mut [u8], bits: u128) {
        match &self.window {
            _ if self.is_bytes && self.span.is_plain_bytes() => self.span.copy(bytes, bits),
            Some(window) => window.write(bytes, bits),
            None => self.span.write(bytes, bits),
        }
    }

    #[inline(always)]
    pub(crate) fn read_elements<T, const N: usize>(
        &self,
        bytes: &[u8],
        decode: impl Fn(u128) -> T,
    ) -> [T; N] {
        core::array::from_fn(
            #[inline(always)]
            |index| decode(self.extend(self.element(index, N, bytes.len()).read_bits(bytes))),
        )
    }

    #[inline(always)]
    pub(crate) fn check_elements<T>(
        &self,
        values: &[T],
        encode: impl Fn(&T) -> u128,
    ) -> Result<(), FieldError> {
        for value in values {
            self.check(encode(value))?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn write_elements<T>(
        &self,
        bytes: &mut [u8],
        values: &[T],
        encode: impl Fn(&T) -> u128,
    ) {
        for (index, value) in values.iter().enumerate() {
            self.element(index, values.len(), bytes.len())
                .write_bits(bytes, self.narrow(encode(value)));
        }
    }
}
