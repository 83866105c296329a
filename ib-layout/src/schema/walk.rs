//! A layout as a flat list of values.

use core::convert::Infallible;
use core::fmt;

use super::{Components, Field, FieldKind, Schema};
use crate::text::{FromFn, pad};

/// One value or byte array of a layout, however deeply nested. [`Schema::walk`] gives them.
#[derive(Clone, Copy, Debug)]
pub struct Leaf<'a> {
    parent: Option<&'a Leaf<'a>>,
    field: &'static Field,
    index: Option<usize>,
    offset: usize,
    components: Components,
}

impl Schema {
    /// Calls `visit` for each value and byte array, in wire order. It enters nested layouts and
    /// arrays, and leaves out reserved bits, overlays and joins.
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
        self.walk_below(None, &mut visit)
    }

    fn walk_below<E>(
        &self,
        parent: Option<&Leaf<'_>>,
        visit: &mut impl FnMut(&Leaf<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let base = parent.map_or(0, |parent| parent.offset);
        for field in self.fields() {
            let components = parent.map_or(field.components, |parent| {
                parent.components.then(field.components)
            });
            let count = field
                .count
                .filter(|_| !matches!(field.kind, FieldKind::Bytes));
            for element in 0..count.unwrap_or(1) {
                let index = count.map(|_| element);
                let leaf = Leaf {
                    parent,
                    field,
                    index,
                    offset: base + field.element(element).offset,
                    components: index.map_or(components, |index| components.element(index)),
                };
                match field.kind {
                    FieldKind::Layout(inner) => inner.walk_below(Some(&leaf), visit)?,
                    _ => visit(&leaf)?,
                }
            }
        }
        Ok(())
    }
}

impl Leaf<'_> {
    /// The names that lead to it, such as `ports[2].lid`.
    pub fn path(&self) -> impl fmt::Display + '_ {
        FromFn(|f| pad(f, |f| fmt::Display::fmt(&Path(self), f)))
    }

    /// The innermost field.
    pub const fn field(&self) -> &'static Field {
        self.field
    }

    /// The offset in bits from the start of the layout that is being walked.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The width in bits. For a byte array it is that of all its bytes.
    pub const fn bits(&self) -> usize {
        match self.field.kind {
            FieldKind::Bytes => self.field.total_bits(),
            _ => self.field.bits,
        }
    }

    /// Its bits in a component mask of the layout that is being walked.
    pub const fn component_mask(&self) -> u64 {
        self.components.mask
    }

    /// Whether its field, or any field around it, [is a secret](Field::is_secret).
    pub fn is_secret(&self) -> bool {
        self.field.is_secret() || self.parent.is_some_and(Leaf::is_secret)
    }

    /// Reads its raw value from the bytes of the layout that is being walked. It is `None` if they
    /// end too soon, and for a byte array.
    pub fn read(&self, bytes: &[u8]) -> Option<u128> {
        match self.field.kind {
            FieldKind::Value(_) => self.field.read_at(bytes, self.offset),
            _ => None,
        }
    }

    /// The bytes that it touches, out of those of the layout that is being walked, if they are all
    /// there.
    pub fn bytes<'b>(&self, bytes: &'b [u8]) -> Option<&'b [u8]> {
        bytes.get(self.offset / 8..(self.offset + self.bits()).div_ceil(8))
    }
}

struct Path<'a>(&'a Leaf<'a>);

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(parent) = self.0.parent {
            Path(parent).fmt(f)?;
            f.write_str(".")?;
        }
        f.write_str(self.0.field.name)?;
        self.0.index.map_or(Ok(()), |index| write!(f, "[{index}]"))
    }
}
