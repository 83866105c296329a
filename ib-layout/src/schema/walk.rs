//! A layout as a flat list of values.

use core::convert::Infallible;
use core::fmt;

use super::cursor::{Scope, Spot};
use super::{Field, Schema};
use crate::text::{FromFn, pad};

/// One value or byte array of a layout, however deeply nested. [`Schema::walk`] gives them.
#[derive(Clone, Copy, Debug)]
pub struct Leaf<'a> {
    parent: Option<&'a Leaf<'a>>,
    spot: Spot,
}

impl Schema {
    /// Calls `visit` for each value and byte array, in wire order. It enters nested layouts and
    /// arrays, and leaves out reserved bits, joins and overlays, tagged or not.
    pub fn walk(&self, mut visit: impl FnMut(&Leaf<'_>)) {
        let Ok(()) = self.try_walk::<Infallible>(|leaf| {
            visit(leaf);
            Ok(())
        });
    }

    /// Like [`walk`](Self::walk), but stops at the first error.
    ///
    /// # Errors
    ///
    /// The one that `visit` returned.
    pub fn try_walk<E>(&self, mut visit: impl FnMut(&Leaf<'_>) -> Result<(), E>) -> Result<(), E> {
        let mut fields = Scope::new(self, 0).fields();
        fields.try_for_each(|spot| Leaf { parent: None, spot }.descend(&mut visit))
    }
}

impl Leaf<'_> {
    /// Visits the leaves inside this, or this itself if it is one.
    fn descend<E>(&self, visit: &mut impl FnMut(&Leaf<'_>) -> Result<(), E>) -> Result<(), E> {
        if let Some(scope) = self.spot.inner() {
            let parent = Some(self);
            scope
                .fields()
                .try_for_each(|spot| Leaf { parent, spot }.descend(visit))
        } else if self.spot.count().is_some() && !self.spot.is_byte_array() {
            let mut elements = self.spot.elements();
            elements.try_for_each(|spot| Leaf { spot, ..*self }.descend(visit))
        } else {
            visit(self)
        }
    }

    /// The names that lead to it, such as `ports[2].lid`.
    pub fn path(&self) -> impl fmt::Display + '_ {
        FromFn(|f| pad(f, |f| fmt::Display::fmt(&Path(self), f)))
    }

    /// The innermost field.
    pub const fn field(&self) -> &'static Field {
        self.spot.field
    }

    /// The offset in bits from the start of the layout that is being walked. Within a byte it counts
    /// in its field's [order](Field::byte_order).
    pub const fn offset(&self) -> usize {
        self.spot.offset()
    }

    /// The width in bits. For a byte array it is that of all its bytes.
    pub const fn bits(&self) -> usize {
        self.spot.bits()
    }

    /// Its bits in a component mask of the layout that is being walked.
    pub const fn component_mask(&self) -> u64 {
        self.spot.component_mask()
    }

    /// Whether its field, or any field around it, [is a secret](Field::is_secret).
    pub fn is_secret(&self) -> bool {
        self.spot.is_secret()
    }

    /// Reads its raw value from the bytes of the layout that is being walked. It is `None` if they
    /// end too soon, and for a byte array.
    pub fn read(&self, bytes: &[u8]) -> Option<u128> {
        self.spot.read(bytes)
    }

    /// The bytes that it touches, out of those of the layout that is being walked, if they are all
    /// there.
    pub fn bytes<'b>(&self, bytes: &'b [u8]) -> Option<&'b [u8]> {
        self.spot.bytes(bytes)
    }
}

struct Path<'a>(&'a Leaf<'a>);

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(parent) = self.0.parent {
            Path(parent).fmt(f)?;
            f.write_str(".")?;
        }
        self.0.spot.write_name(f)
    }
}
