//! The one way through a layout. Whatever handles any layout steps through it with these types, and
//! leaves offsets, component bits, joins and secrecy to them.
//!
//! Offsets count from the start of a *message*: the bytes in which the outermost layout lies.
#![allow(missing_docs)]

use core::fmt;
use core::ops::Range;

use super::{Components, Field, FieldKind, Region, Schema, secrecy};
use crate::{ValueText, bits};

/// A layout at its place in a message.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'s> {
    pub(crate) schema: &'s Schema,
    /// In bytes.
    pub(crate) offset: usize,
    components: Components,
    /// Whether a field around it is a secret.
    secret: bool,
}

/// A field, an overlay, a join or one element of an array, at its place in a message.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub field: &'static Field,
    pub(crate) index: Option<usize>,
    /// The members of its layout, among which a join has its parts.
    siblings: &'static [Field],
    /// The byte at which its layout starts.
    base: usize,
    /// Those of its layout.
    outer_components: Components,
    is_in_secret: bool,
}

/// What comes next in a layout.
#[derive(Clone, Debug)]
pub(crate) enum Piece {
    Field(Spot),
    /// Bits that are in no field, counted from the start of the layout.
    Reserved(Range<usize>),
}

impl<'s> Scope<'s> {
    /// The outermost layout, which starts `offset` bytes into the message.
    #[inline]
    pub const fn new(schema: &'s Schema, offset: usize) -> Self {
        Self {
            schema,
            offset,
            components: Components::ALL,
            secret: false,
        }
    }

    /// The place of one of this layout's own members.
    #[inline]
    pub fn spot(&self, field: &'static Field) -> Spot {
        self.spot_maker()(field)
    }

    /// [`spot`](Self::spot), in a form that does not borrow the schema.
    #[inline]
    fn spot_maker(self) -> impl Fn(&'static Field) -> Spot + use<> {
        let (siblings, base) = (self.schema.members, self.offset);
        let (outer_components, is_in_secret) = (self.components, self.secret);
        move |field| Spot {
            field,
            index: None,
            siblings,
            base,
            outer_components,
            is_in_secret,
        }
    }

    #[inline]
    pub fn fields(self) -> impl Iterator<Item = Spot> {
        self.spots(self.schema.fields())
    }

    #[inline]
    pub(crate) fn joins(self) -> impl Iterator<Item = Spot> {
        self.spots(self.schema.joins())
    }

    /// The fields, then the overlays, then the joins.
    pub(crate) fn members(self) -> impl Iterator<Item = Spot> {
        self.spots(self.schema.members)
    }

    #[inline]
    pub(super) fn spots(self, members: &'static [Field]) -> impl Iterator<Item = Spot> {
        members.iter().map(self.spot_maker())
    }

    /// The fields and reserved ranges in wire order. A gap in an array follows the whole array.
    #[inline]
    pub(crate) fn pieces(self) -> impl Iterator<Item = Piece> + use<> {
        let start = self.spot_maker();
        let (mut fields, end) = (self.schema.fields(), self.schema.size * 8);
        let (mut reached, mut gap) = (0, 0..0);
        core::iter::from_fn(move || {
            let next = fields.first().map_or(end, |field| field.offset);
            if !gap.is_empty() {
                return Some(Piece::Reserved(core::mem::take(&mut gap)));
            } else if reached < next {
                return Some(Piece::Reserved(
                    core::mem::replace(&mut reached, next)..next,
                ));
            }
            let field;
            (field, fields) = fields.split_first()?;
            match field.count {
                None => reached = field.offset + field.bits,
                Some(_) => (reached, gap) = (field.end(), field.gap_range()),
            }
            Some(Piece::Field(start(field)))
        })
    }

    /// These bits, as the layout numbers them.
    #[inline]
    pub(crate) const fn region(&self, bits: &Range<usize>) -> Region {
        Region::new(bits.start..bits.end, self.schema.order)
    }

    /// Whether a secret has any bit of something in the layout, however deeply nested.
    pub fn holds_secret_at(&self, spot: &Spot) -> bool {
        let region = spot.region().counted_from(self.offset * 8);
        self.secret || secrecy::any_marks(self.schema, region)
    }

    /// Whether a secret has any of these bits, counted from the start of the layout.
    pub(crate) fn holds_secret(&self, bits: &Range<usize>) -> bool {
        self.secret || self.schema.holds_secret(bits.clone())
    }

    /// The same for bits that are shown raw, those of a byte array or reserved ones, by someone who
    /// does not know what the layout's payload is.
    pub(crate) fn may_hold_secret(&self, bits: &Range<usize>) -> bool {
        self.schema.secret_payload || self.holds_secret(bits)
    }
}

impl Spot {
    /// In bits. For a join it is that of the first part.
    #[inline]
    pub const fn offset(&self) -> usize {
        self.base * 8
            + match self.index {
                Some(index) => self.field.element(index).offset,
                None => self.field.offset,
            }
    }

    /// For a whole array, that of all its elements.
    #[inline]
    pub(crate) const fn bits(&self) -> usize {
        match self.index {
            Some(_) => self.field.bits,
            None => self.field.total_bits(),
        }
    }

    /// How many elements it has, if it is a whole array. A byte array is one.
    #[inline]
    pub const fn count(&self) -> Option<usize> {
        match self.index {
            Some(_) => None,
            None => self.field.count,
        }
    }

    pub(crate) const fn is_byte_array(&self) -> bool {
        self.field.is_bytes() && self.index.is_none()
    }

    /// One element of this array, which must have it.
    #[inline]
    pub const fn element(self, index: usize) -> Self {
        Self {
            index: Some(index),
            ..self
        }
    }

    /// The elements of a whole array. Anything else has none.
    #[inline]
    pub(crate) fn elements(
        self,
    ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..self.count().unwrap_or(0)).map(move |index| self.element(index))
    }

    /// The parts of a join, the most significant first. Anything else has none.
    pub(crate) fn parts(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.field
            .parts
            .iter()
            .map(move |&index| self.sibling(index))
    }

    /// Another member of its layout.
    pub(super) fn sibling(self, index: usize) -> Self {
        Self {
            field: &self.siblings[index],
            ..self
        }
    }

    /// Its bits in the message, unless it is a join.
    pub(crate) const fn region(&self) -> Region {
        Region::new(self.offset()..self.offset() + self.bits(), self.field.order)
    }

    pub(super) const fn secret_if(mut self, is_secret: bool) -> Self {
        self.is_in_secret |= is_secret;
        self
    }

    /// Whether it, or something inside it, makes a secret of any of these bits of the message.
    pub(super) const fn marks(&self, region: Region) -> bool {
        secrecy::marks(self.field, region.counted_from(self.base * 8))
    }

    /// Whether another field or overlay of its layout does.
    pub(super) fn has_sibling_that_marks(&self, region: Region) -> bool {
        let mut siblings = (0..self.siblings.len()).map(|index| self.sibling(index));
        siblings.any(|other| {
            !core::ptr::eq(other.field, self.field)
                && other.field.parts.is_empty()
                && other.marks(region)
        })
    }

    /// If it is `fixed`, the first of its values that the message has and that differs, with the raw
    /// value that belongs there.
    pub(crate) fn unlike_fixed(self, message: &[u8]) -> Option<(Self, u128)> {
        if !self.field.fixed {
            return None;
        }
        let single = self.count().is_none().then_some(self);
        self.elements().chain(single).find_map(|one| {
            let fixed = self.field.default_value(one.index.unwrap_or(0))?;
            (one.read(message)? != fixed).then_some((one, fixed))
        })
    }

    /// The runs of bits that it is kept in: the parts of a join, or else itself.
    pub(crate) fn runs(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let whole = self.field.parts.is_empty().then_some(self);
        self.parts().chain(whole)
    }

    /// The layout that it is, unless it is a value or a whole array.
    #[inline]
    pub const fn inner(&self) -> Option<Scope<'static>> {
        match (self.field.kind, self.count()) {
            (FieldKind::Layout(schema), None) => Some(Scope {
                schema,
                offset: self.offset() / 8,
                components: self.components(),
                secret: self.is_secret(),
            }),
            _ => None,
        }
    }

    /// Its bits in a component mask of the outermost layout.
    pub const fn component_mask(&self) -> u64 {
        self.components().mask
    }

    /// Whether its elements or inner fields each have component bits of their own.
    pub const fn divides_components(&self) -> bool {
        self.components().divided
    }

    #[inline]
    const fn components(&self) -> Components {
        let whole = self.outer_components.then(self.field.components);
        match self.index {
            Some(index) => whole.element(index),
            None => whole,
        }
    }

    #[inline]
    pub(crate) const fn is_secret(&self) -> bool {
        self.is_in_secret || self.field.is_secret()
    }

    /// How many bytes a message needs to have all of it.
    pub(crate) fn end_byte(&self) -> usize {
        let ends = self.runs().map(|run| run.offset() + run.bits());
        ends.max().unwrap_or(0).div_ceil(8)
    }

    /// The bytes that it touches, if they are all there.
    #[inline]
    pub fn bytes<'m>(&self, message: &'m [u8]) -> Option<&'m [u8]> {
        message.get(self.offset() / 8..(self.offset() + self.bits()).div_ceil(8))
    }

    /// The raw value, if it is one value and is all there.
    #[inline(always)]
    pub fn read(&self, message: &[u8]) -> Option<u128> {
        match self.field.parts {
            _ if self.count().is_some() => None,
            [] => self.field.read_at(message, self.offset()),
            // A copy, so that the spot itself can stay in registers.
            _ => { *self }.read_join(message),
        }
    }

    /// The text of a field that is one value, is all there, and is neither a secret nor `fixed`.
    #[inline(always)]
    pub(crate) fn read_plain(&self, message: &[u8]) -> Option<ValueText> {
        let field = self.field;
        if field.count.is_some() || field.fixed || self.is_secret() {
            return None;
        }
        let text = field.display(0)?;
        let raw = self.read_value(message)?;
        Some(ValueText { raw, ..text })
    }

    /// [`read`](Self::read), for what is known to be one value and no join.
    #[inline(always)]
    pub(crate) fn read_value(&self, message: &[u8]) -> Option<u128> {
        self.field.read_value_at(message, self.offset())
    }

    #[cold]
    fn read_join(&self, message: &[u8]) -> Option<u128> {
        let joined = self.parts().try_fold(0, |high: u128, part| {
            Some(high << part.bits() | part.read(message)? & bits::ones(part.bits()))
        })?;
        Some(self.field.extend(joined))
    }

    /// Writes a raw value that fits, to a message that [reaches](Self::end_byte) it.
    pub(crate) fn write(&self, message: &mut [u8], mut raw: u128) {
        for run in self.runs().rev() {
            run.field.write_at(message, run.offset(), raw);
            raw = raw.checked_shr(run.bits() as u32).unwrap_or(0);
        }
    }

    /// Writes `name` or `name[index]`.
    pub(crate) fn write_name(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.field.name)?;
        self.index.map_or(Ok(()), |index| write!(f, "[{index}]"))
    }

    /// The text of a raw value of it, which is hidden if it is a secret.
    #[inline]
    pub fn text(&self, raw: u128) -> Option<ValueText> {
        let hidden = self.is_secret();
        let text = self.field.display(raw)?;
        Some(ValueText { hidden, ..text })
    }
}
