//! A layout as lines for people to read.
//!
//! A [`Walk`] goes through the bytes and tells a [`Report`](report::Report) what it finds.
//! [`TextWriter`] is the report that makes text.
#![allow(missing_docs)]

mod page;
mod report;
mod rows;
mod view;
mod walk;
mod writer;

use core::fmt;

use crate::schema::Schema;
use crate::{IbLayout, IbWire};
use engine::{Group, LayoutView, TextWriter, Walk};

/// What the printer of `ib-mad-types` builds on. It is not public API, and any release may change
/// it, so that crate asks for this exact version.
pub mod engine {
    pub use super::report::{Content, Form, Group, Name, Report, Unnamed, Value, is_zero};
    pub use super::view::LayoutView;
    pub use super::walk::{Hooks, Walk};
    pub use super::writer::TextWriter;
    pub use crate::schema::cursor::{Scope, Spot};
    pub use crate::text::FromFn;
    pub use crate::text::value::EachMember;
}

/// Prints any layout, a field a line.
///
/// Values appear by name, strings end at their first NUL, and runs of zeros or of equal elements
/// fold. Reserved bits appear when they are not zero, after `@` and the offset of their byte. Joins
/// follow the fields, and a `fixed` field that differs gets a note.
///
/// A tagged overlay that applies stands in place of the byte arrays and reserved bits that it covers,
/// and the rest of such an array appears as `unused`. Other overlays are left out, and so is one whose
/// tag is hidden.
///
/// No bytes can make it panic or write a control character. There is no line break at the end.
///
/// ```
/// use ib_layout::{IbLayout, IbValue, Listing};
///
/// #[derive(IbValue, Clone, Copy)]
/// #[ib(values(DOWN = 1 => "Down", ACTIVE = 4 => "Active"))]
/// struct State(u8);
///
/// #[derive(IbLayout)]
/// struct Port {
///     state: State,
///     #[ib(secret)]
///     key: u16,
///     #[ib(text)]
///     name: [u8; 5],
///     #[ib(bits = 4)]
///     lanes: [u8; 4],
/// }
///
/// let wire = Port::view(b"\x04\xbe\xefib0\0?\x01\x23")?;
/// let expected = r#"Port
///   state                 Active (4)
///   key                   <hidden>
///   name                  "ib0"
///   lanes[0-3]            0 1 2 3"#;
/// assert_eq!(Listing::new(wire).to_string(), expected);
/// # Ok::<(), ib_layout::ShortBuffer>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Listing<'a> {
    schema: &'static Schema,
    bytes: &'a [u8],
    show_secrets: bool,
    color: bool,
}

impl<'a> Listing<'a> {
    /// Lists a wire value.
    pub fn new<W: IbWire>(wire: &'a W) -> Self {
        Self::from_bytes(W::Layout::SCHEMA, wire.as_ref())
    }

    /// Lists `bytes` as the layout that `schema` describes. If they are too few, it prints the
    /// fields that are there and says so. Any that are left over appear in hexadecimal.
    pub const fn from_bytes(schema: &'static Schema, bytes: &'a [u8]) -> Self {
        Self {
            schema,
            bytes,
            show_secrets: false,
            color: false,
        }
    }

    /// Whether to print what is marked `secret`. The default is `<hidden>` for all but zero.
    pub const fn with_secrets(self, show_secrets: bool) -> Self {
        Self {
            show_secrets,
            ..self
        }
    }

    /// Whether to use ANSI colours and weights. The default is not to.
    pub const fn with_color(self, color: bool) -> Self {
        Self { color, ..self }
    }
}

impl fmt::Display for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = LayoutView::new(self.schema, self.bytes, 0);
        let section = Group::Section(self.schema.name, Some(self.schema));
        let show_secrets = self.show_secrets;
        TextWriter::run(f, self.color, |report| {
            Walk {
                report,
                show_secrets,
            }
            .whole("".into(), section, &layout, &());
        })
    }
}

impl fmt::Debug for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The bytes may hold a secret.
        f.debug_struct("Listing")
            .field("schema", &self.schema)
            .finish_non_exhaustive()
    }
}
