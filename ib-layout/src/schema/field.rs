//! The description of one field.

use core::ops::Range;

use super::{ByteOrder, Components, Region, Schema, ValueSchema};
use crate::ValueText;
use crate::bits::{self, Span};

/// The description of a field, an overlay or a join.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(crate) name: &'static str,
    /// The name of the layout that declares it.
    pub(crate) layout: &'static str,
    pub(crate) kind: FieldKind,
    pub(crate) offset: usize,
    pub(crate) bits: usize,
    pub(crate) count: Option<usize>,
    pub(crate) gap: Gap,
    /// For a join, the indexes of its parts.
    pub(crate) parts: &'static [usize],
    pub(crate) components: Components,
    pub(crate) signed: bool,
    pub(crate) hex: bool,
    pub(crate) text: bool,
    pub(crate) secret: bool,
    /// Whether it shares bits with a secret, where it or what has the secret is a tagged overlay. That
    /// hides it, but unlike `secret` it does not pass on to other overlays of the same bits.
    pub(crate) shares_secret: bool,
    pub(crate) order: ByteOrder,
    /// The raw `default` or `fixed` value of each element. It is empty if there is none.
    pub(crate) preset: &'static [u128],
    pub(crate) fixed: bool,
    pub(crate) read_only: bool,
    pub(crate) tag: Option<&'static Tag>,
}

/// When an overlay applies.
#[derive(Clone, Copy, Debug)]
pub struct Tag {
    /// The index of a field of the same layout, which holds one value.
    pub(crate) field: usize,
    pub(crate) raw: u128,
}

/// What a field, or each element of it, holds.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum FieldKind {
    /// A value of 1 to 128 bits.
    Value(&'static ValueSchema),
    /// The bytes of a byte array, which are best taken together.
    Bytes,
    /// Another layout.
    Layout(&'static Schema),
}

/// Reserved bits in the middle of an array.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    pub(crate) after: usize,
    pub(crate) bits: usize,
}

impl Gap {
    pub(crate) const NONE: Self = Self { after: 0, bits: 0 };

    /// Where element `index` is, in an array that starts with `first`.
    #[inline(always)]
    pub(crate) const fn element(self, first: Span, index: usize) -> Span {
        let skipped = if index >= self.after { self.bits } else { 0 };
        Span {
            offset: first.offset + index * first.bits + skipped,
            ..first
        }
    }
}

impl Field {
    /// The name, without any `r#`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What it holds.
    pub const fn kind(&self) -> FieldKind {
        self.kind
    }

    /// The offset in bits from the start of its layout. For a join it is that of the first part.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The width in bits. For an array it is that of one element, which for a byte array is 8.
    pub const fn bits(&self) -> usize {
        self.bits
    }

    /// The width in bits of all the elements and any gap between them.
    pub const fn total_bits(&self) -> usize {
        self.bits
            .saturating_mul(self.elements())
            .saturating_add(self.gap.bits)
    }

    /// The number of elements, if it is an array.
    pub const fn count(&self) -> Option<usize> {
        self.count
    }

    /// The offset in bits of an element, if there is one. A field that is not an array has one.
    pub const fn element_offset(&self, index: usize) -> Option<usize> {
        if index < self.elements() {
            Some(self.element(index).offset)
        } else {
            None
        }
    }

    /// Its bits in a [component mask](derive@crate::IbLayout#component-masks) of its layout.
    pub const fn component_mask(&self) -> u64 {
        self.components.mask
    }

    /// Whether it, or its type, is marked `hex`.
    pub const fn is_hex(&self) -> bool {
        self.hex || matches!(self.kind, FieldKind::Value(value) if value.hex)
    }

    /// Whether it is marked `text`.
    pub const fn is_text(&self) -> bool {
        self.text
    }

    /// Whether it or its type is marked `secret`, or an overlay or a join reads some of its bits as a
    /// secret. A tagged overlay is one if it lies over a secret, except that of an overlay for another
    /// value of its tag.
    pub const fn is_secret(&self) -> bool {
        self.shares_secret || self.is_secret_under_any_tag()
    }

    pub(super) const fn is_secret_under_any_tag(&self) -> bool {
        self.secret || matches!(self.kind, FieldKind::Value(value) if value.secret)
    }

    /// The order of its bytes, or each element's, and in which its offset counts. Where it differs from
    /// its layout's, the field is whole bytes, for which both ways of counting agree.
    ///
    /// Byte arrays, addresses and newtypes over bytes are always [`ByteOrder::Big`], which keeps
    /// their bytes as they lie. A nested layout or an overlay has its own.
    pub const fn byte_order(&self) -> ByteOrder {
        self.order
    }

    /// The raw `default` or `fixed` value of an element, if it has one.
    pub const fn default_value(&self, index: usize) -> Option<u128> {
        if index < self.preset.len() {
            Some(self.preset[index])
        } else {
            None
        }
    }

    /// Whether it is `fixed`, so that a valid layout has its [default](Self::default_value).
    pub const fn is_fixed(&self) -> bool {
        self.fixed
    }

    /// Whether it has no setters, because it is `fixed` or because it or its layout is `read_only`.
    pub const fn is_read_only(&self) -> bool {
        self.read_only
    }

    /// Reads the raw value of an element from the bytes of the field's layout. A field that is not
    /// an array has the one element 0.
    ///
    /// It is `None` if there is no such element, if `bytes` end before it, and for a nested layout
    /// or a join.
    #[inline]
    pub fn read(&self, bytes: &[u8], index: usize) -> Option<u128> {
        self.read_at(bytes, self.element_offset(index)?)
    }

    /// The bytes that the field touches, out of those of its layout, if they are all there.
    pub fn bytes<'a>(&self, bytes: &'a [u8]) -> Option<&'a [u8]> {
        bytes.get(self.offset / 8..self.end().div_ceil(8))
    }

    /// The text form of a raw value of this field, unless it holds bytes or a layout.
    #[inline]
    pub fn display(&self, raw: u128) -> Option<ValueText> {
        let FieldKind::Value(schema) = self.kind else {
            return None;
        };
        Some(ValueText {
            schema,
            raw,
            bits: self.bits,
            hex: self.is_hex(),
            hidden: self.is_secret(),
        })
    }

    /// Reads the element that starts at bit `offset` of `bytes`.
    #[inline]
    pub(super) fn read_at(&self, bytes: &[u8], offset: usize) -> Option<u128> {
        if !self.parts.is_empty() || matches!(self.kind, FieldKind::Layout(_)) {
            return None;
        }
        self.read_value_at(bytes, offset)
    }

    /// The same, for what is known to be neither a join nor a layout.
    #[inline(always)]
    pub(super) fn read_value_at(&self, bytes: &[u8], offset: usize) -> Option<u128> {
        Some(self.extend(self.span_at(offset).read_anywhere(bytes)?))
    }

    /// Writes the low bits of `raw` to the element that starts at bit `offset` of `bytes`.
    pub(super) fn write_at(&self, bytes: &mut [u8], offset: usize, raw: u128) {
        self.span_at(offset)
            .write(bytes, raw & bits::ones(self.bits));
    }

    #[inline(always)]
    const fn span_at(&self, offset: usize) -> Span {
        Span {
            offset,
            bits: self.bits,
            order: self.order,
        }
    }

    /// Turns the bits that were read into a raw value.
    #[inline]
    pub(crate) const fn extend(&self, bits: u128) -> u128 {
        if self.signed {
            bits::sign_extend(bits, self.bits)
        } else {
            bits
        }
    }

    pub(crate) const fn is_bytes(&self) -> bool {
        matches!(self.kind, FieldKind::Bytes)
    }

    pub(crate) const fn elements(&self) -> usize {
        match self.count {
            Some(count) => count,
            None => 1,
        }
    }

    pub(crate) const fn element(&self, index: usize) -> Span {
        self.gap.element(self.span_at(self.offset), index)
    }

    pub(crate) const fn end(&self) -> usize {
        self.offset.saturating_add(self.total_bits())
    }

    /// All its bits, in its layout.
    pub(super) const fn region(&self) -> Region {
        Region::new(self.offset..self.end(), self.order)
    }

    pub(super) const fn gap_range(&self) -> Range<usize> {
        let start = self.offset + self.gap.after * self.bits;
        start..start + self.gap.bits
    }
}
