//! Reading a layout into its bytes.

use core::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::bytes::BytesReader;
use super::path::Path;
use super::scalar::Scalar;
use crate::schema::cursor::{Scope, Spot};

/// The outermost layout, as far as it has been read.
pub(super) struct Draft<'m> {
    pub(super) message: &'m mut [u8],
    /// As long as the message, with a bit set at the offset of each field that has been read. So
    /// any number of fields is tracked without an allocator. A nested layout shares its bit with its first
    /// field, which is why a field is marked only after it is read.
    pub(super) given: &'m mut [u8],
}

impl Draft<'_> {
    /// A field of no bits has no mark of its own, and nothing to lose.
    fn has(&self, spot: Spot) -> bool {
        spot.bits() > 0 && self.given[spot.offset() / 8] & 1 << (spot.offset() % 8) != 0
    }

    fn mark(&mut self, spot: Spot) {
        if spot.bits() > 0 {
            self.given[spot.offset() / 8] |= 1 << (spot.offset() % 8);
        }
    }

    /// Writes the defaults of a field that was left out, or gives `None` if a part of it has none.
    fn fill(&mut self, spot: Spot) -> Option<()> {
        if spot.count().is_some() {
            spot.elements().try_for_each(|element| self.fill(element))
        } else if let Some(scope) = spot.inner() {
            scope.fields().try_for_each(|field| self.fill(field))
        } else {
            let raw = spot.field.default_value(spot.index.unwrap_or(0))?;
            spot.write(self.message, raw);
            Some(())
        }
    }
}

pub(super) struct LayoutReader<'d, 'm> {
    pub(super) scope: Scope<'static>,
    /// `serde(flatten)` picks the entries of the outermost layout by these. A nested one has none.
    pub(super) names: &'static [&'static str],
    pub(super) draft: &'d mut Draft<'m>,
}

impl<'de> DeserializeSeed<'de> for LayoutReader<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        match from.is_human_readable() {
            true => from.deserialize_struct(self.scope.schema.name, self.names, self),
            false => from.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for LayoutReader<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the fields of `{}`", self.scope.schema.name)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let Self { scope, draft, .. } = self;
        let refuse = |spot, why| Err(A::Error::custom(format_args!("{} {why}", Path(spot))));
        while let Some(spot) = entries.next_key_seed(NameReader(scope))? {
            if draft.has(spot) {
                return refuse(spot, "is given twice");
            }
            entries.next_value_seed(MemberReader(spot, draft))?;
            if let Some((wrong, _)) = spot.unlike_fixed(draft.message) {
                return refuse(wrong, "differs from its fixed value");
            }
            draft.mark(spot);
        }
        for spot in scope.fields() {
            if !draft.has(spot) && draft.fill(spot).is_none() {
                return refuse(spot, "is missing");
            }
        }
        Ok(())
    }
}

/// Reads the name of one of a layout's fields.
struct NameReader(Scope<'static>);

impl<'de> DeserializeSeed<'de> for NameReader {
    type Value = Spot;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Spot, D::Error> {
        match from.is_human_readable() {
            true => from.deserialize_identifier(self),
            false => from.deserialize_str(self),
        }
    }
}

impl Visitor<'_> for NameReader {
    type Value = Spot;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the name of a field of `{}`", self.0.schema.name)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Spot, E> {
        self.visit_bytes(name.as_bytes())
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<Spot, E> {
        let Self(scope) = self;
        let mut fields = scope.schema.fields().iter();
        match fields.find(|field| field.name.as_bytes() == name) {
            Some(field) => Ok(scope.spot(field)),
            None => Err(E::custom(format_args!(
                "`{}` has no field `{}`",
                scope.schema.name,
                name.escape_ascii()
            ))),
        }
    }
}

/// Reads a field, or an element of one.
struct MemberReader<'d, 'm>(Spot, &'d mut Draft<'m>);

impl<'de> DeserializeSeed<'de> for MemberReader<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        let Self(spot, draft) = self;
        if spot.is_byte_array() {
            let array = &mut draft.message[spot.offset() / 8..][..spot.bits() / 8];
            BytesReader(spot, array).deserialize(from)
        } else if spot.count().is_some() {
            from.deserialize_seq(MemberReader(spot, draft))
        } else if let Some(scope) = spot.inner() {
            let names = &[];
            LayoutReader {
                scope,
                names,
                draft,
            }
            .deserialize(from)
        } else {
            spot.write(draft.message, Scalar::at(spot).deserialize(from)?);
            Ok(())
        }
    }
}

impl<'de> Visitor<'de> for MemberReader<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the elements of {}", Path(self.0))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self(array, draft) = self;
        for (found, element) in array.elements().enumerate() {
            let item = items.next_element_seed(MemberReader(element, draft))?;
            item.ok_or_else(|| Path(array).wrong_length(found))?;
        }
        Path(array).expect_end(items)
    }
}
