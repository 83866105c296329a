//! Naming a field in an error.

use core::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess};

use crate::schema::cursor::Spot;

/// Prints as `` `Layout.field[index]` ``.
#[derive(Clone, Copy)]
pub(super) struct Path(pub(super) Spot);

impl Path {
    pub(super) fn wrong_length<E: Error>(self, found: impl fmt::Display) -> E {
        let wanted = self.0.field.elements();
        E::custom(format_args!("{self} has {wanted} elements, not {found}"))
    }

    /// Refuses any item that follows the last element of this array.
    pub(super) fn expect_end<'de, A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        items.next_element_seed(Surplus(self)).map(drop)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}.", self.0.field.layout)?;
        self.0.write_name(f)?;
        f.write_str("`")
    }
}

/// Fails without reading, since a format that does not describe itself cannot skip an item.
struct Surplus(Path);

impl<'de> DeserializeSeed<'de> for Surplus {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, _: D) -> Result<(), D::Error> {
        Err(self.0.wrong_length("more"))
    }
}
