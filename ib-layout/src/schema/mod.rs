//! Descriptions of layouts, for code that handles any of them.
//!
//! [`IbLayout::SCHEMA`](crate::IbLayout::SCHEMA) describes a layout. `Debug`, the printer and the C
//! header are each one ordinary function over these descriptions, and you can write your own.
//! [`Schema::find`] reads and writes a field by a name that is known only at run time.
//!
//! A *raw value* is a field's bits as a `u128`. A signed one is sign-extended, so `as i128` gives
//! the number.
//!
//! ```
//! use ib_layout::IbLayout;
//!
//! #[derive(IbLayout)]
//! struct Lanes {
//!     #[ib(hex)]
//!     id: u8,
//!     #[ib(bits = 4)]
//!     widths: [u8; 2],
//! }
//!
//! let mut lines = Vec::new();
//! Lanes::SCHEMA.walk(|leaf| {
//!     let value = leaf.read(&[0x2a, 0x14]).unwrap();
//!     lines.push(format!("{} at {} is {value}", leaf.path(), leaf.offset()));
//! });
//! assert_eq!(lines, ["id at 0 is 42", "widths[0] at 8 is 1", "widths[1] at 12 is 4"]);
//! ```

mod access_error;
mod components;
pub(crate) mod cursor;
mod field;
mod field_ref;
mod find;
mod nearest;
mod order;
mod region;
mod route;
pub(crate) mod secrecy;
mod set_text;
mod tagged;
mod value;
mod walk;

use core::fmt;
use core::ops::Range;

pub use access_error::AccessError;
pub(crate) use components::Components;
use cursor::{Piece, Scope};
pub use field::{Field, FieldKind};
pub(crate) use field::{Gap, Tag};
pub use field_ref::{FieldRef, FieldText};
pub use find::FindError;
pub use order::ByteOrder;
pub(crate) use region::Region;
pub(crate) use tagged::Shown;
pub(crate) use value::{DisplayFn, FloatText, Overflow, ParseFn};
pub use value::{NamedValue, ValueKind, ValueSchema};
pub use walk::Leaf;

/// The description of a layout.
///
/// Each layout has exactly one, and two are equal only if they are the same one.
pub struct Schema {
    pub(crate) name: &'static str,
    pub(crate) size: usize,
    /// The fields, then the overlays, then the joins.
    pub(crate) members: &'static [Field],
    pub(crate) field_count: usize,
    pub(crate) overlay_count: usize,
    /// The width of the fields and reserved ranges. The derive checks it against `size`.
    pub(crate) declared_bits: usize,
    pub(crate) component_count: usize,
    pub(crate) secret_payload: bool,
    pub(crate) order: ByteOrder,
}

impl Schema {
    /// The name of the struct.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The size in bytes.
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The order in which its bits are numbered, and that of its fields unless they have their own.
    pub const fn byte_order(&self) -> ByteOrder {
        self.order
    }

    /// The fields, in wire order.
    pub const fn fields(&self) -> &'static [Field] {
        self.members.split_at(self.field_count).0
    }

    /// The overlays, each described as a nested field.
    pub const fn overlays(&self) -> &'static [Field] {
        self.members
            .split_at(self.field_count)
            .1
            .split_at(self.overlay_count)
            .0
    }

    /// The joins, each described as a field that has [`parts`](Self::parts).
    pub const fn joins(&self) -> &'static [Field] {
        self.members
            .split_at(self.field_count + self.overlay_count)
            .1
    }

    /// The fields that make up one of this layout's joins, the most significant first.
    pub fn parts(&self, join: &Field) -> impl Iterator<Item = &'static Field> + use<> {
        let fields = self.fields();
        join.parts.iter().filter_map(|&index| fields.get(index))
    }

    /// For one of this layout's tagged overlays, the field that is its tag, and the raw value of that
    /// field for which it applies.
    pub const fn tag(&self, overlay: &Field) -> Option<(&'static Field, u128)> {
        match overlay.tag {
            Some(tag) if tag.field < self.field_count => Some((&self.members[tag.field], tag.raw)),
            _ => None,
        }
    }

    /// The field, overlay or join of that name.
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.members.iter().find(|field| field.name == name)
    }

    /// The ranges of reserved bits in order, gaps in arrays included and nested layouts not.
    pub fn reserved(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        Scope::new(self, 0)
            .pieces()
            .filter_map(|piece| match piece {
                Piece::Reserved(bits) => Some(bits),
                Piece::Field(_) => None,
            })
    }
}

impl PartialEq for Schema {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}

impl Eq for Schema {}

impl fmt::Debug for Schema {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Schema")
            .field("name", &self.name)
            .field("size", &self.size)
            .finish_non_exhaustive()
    }
}
