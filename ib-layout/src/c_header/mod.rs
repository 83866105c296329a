//! A self-contained C header from the same declarations.
//!
//! The header is C11 and C++17 for GCC and Clang, on hosts of either byte order, and has nothing to
//! link. This module needs the feature `c-header`, and an allocator.
//!
//! ```
//! use ib_layout::IbLayout;
//! use ib_layout::c_header::CHeader;
//!
//! #[derive(IbLayout)]
//! struct MplsLabel {
//!     #[ib(bits = 20)]
//!     label: u32,
//!     #[ib(bits = 3)]
//!     traffic_class: u8,
//!     bottom_of_stack: bool,
//!     ttl: u8,
//! }
//!
//! let text = CHeader::new("net")
//!     .layout(MplsLabel::SCHEMA)
//!     .constant("MplsLabel", "ETHER_TYPE", 0x8847_u16)
//!     .generate()?;
//! assert!(text.contains("uint32_t net_mpls_label_get_label(const struct net_mpls_label *p)"));
//! assert!(text.contains("#define NET_MPLS_LABEL_ETHER_TYPE 34887"));
//! # Ok::<(), ib_layout::c_header::CHeaderError>(())
//! ```
//!
//! # Names
//!
//! With the prefix `net`, a layout `Route` that has a field `f` gives these:
//!
//! | Name | What it is |
//! |---|---|
//! | `struct net_route` | The network overlay: the bytes on the wire, at any alignment |
//! | `struct net_route_host` | The host overlay: members over 32-bit words in host order |
//! | `struct net_route_bits` | The bit map: a byte for each bit, for `offsetof` and `sizeof` |
//! | `net_route_view`, `_edit`, `_host_view`, `_host_edit` | An overlay on a buffer, or `NULL` |
//! | `net_route_to_host`, `_to_wire`, `net_swap_words`, `net_swap_words_le` | Conversion by copy, and in place for a big- or little-endian layout |
//! | `net_route_init`, `_validate`, `_host_init`, `_host_validate` | Write the `default` values and check the `fixed` ones, if it has any |
//! | `net_route_get_f`, `_set_f`, `_host_get_f`, `_host_set_f` | Accessors. A setter returns `false` if the value does not fit |
//! | `net_route_view_f`, `_edit_f` | Pointers to bytes or a nested layout |
//! | `NET_ROUTE_SIZE`, `_COUNT_F`, `_COMP_F` | The size, an array's length and a component mask |
//!
//! A value `PortState::ACTIVE` gives `NET_PORT_STATE_ACTIVE`, and its type `net_port_state_label`.
//! A member whose name is a keyword of C or C++ takes a trailing underscore. No name depends on what
//! else is in the header.

mod accessors;
mod bit_map;
mod byte_order;
mod defaults;
mod error;
mod host;
mod layout;
mod members;
mod names;
mod section;
mod support;
mod syntax;
mod values;

use alloc::string::String;
use alloc::vec::Vec;

pub use error::CHeaderError;

use self::layout::Layout;
use self::members::Note;
use self::names::{Names, Renames};
use self::values::Constant;
use crate::IbValue;
use crate::schema::cursor::Scope;
use crate::schema::{FieldKind, Schema, ValueSchema};

/// What a C header is to hold. See [the module](self) for an example.
///
/// To add something twice is the same as to add it once.
#[derive(Clone, Debug)]
pub struct CHeader {
    prefix: String,
    comments: Vec<String>,
    /// Each comes after those that it holds.
    layouts: Vec<&'static Schema>,
    with_component_masks: Vec<&'static Schema>,
    value_types: Vec<&'static ValueSchema>,
    named_values: Vec<Constant>,
    constants: Vec<(String, Constant)>,
    renames: Renames,
}

impl CHeader {
    /// An empty header whose names start with `prefix` and one underscore. Macros have the prefix
    /// in upper case.
    pub fn new(prefix: &str) -> Self {
        Self {
            prefix: prefix.into(),
            comments: Vec::new(),
            layouts: Vec::new(),
            with_component_masks: Vec::new(),
            value_types: Vec::new(),
            named_values: Vec::new(),
            constants: Vec::new(),
            renames: Renames::default(),
        }
    }

    /// Adds a comment at the top, such as a licence or the command that made the header.
    pub fn comment(&mut self, text: &str) -> &mut Self {
        add(&mut self.comments, text.into());
        self
    }

    /// Adds a layout, with the layouts and value types that it uses.
    pub fn layout(&mut self, schema: &'static Schema) -> &mut Self {
        if !self.layouts.contains(&schema) {
            for spot in Scope::new(schema, 0).members() {
                match spot.field.kind() {
                    FieldKind::Layout(inner) => self.layout(inner),
                    FieldKind::Value(ty) => self.value_type(ty),
                    FieldKind::Bytes => self,
                };
            }
            self.layouts.push(schema);
        }
        self
    }

    /// Adds a layout and its [component masks](derive@crate::IbLayout#component-masks), those of
    /// nested fields and of elements included.
    pub fn layout_with_component_masks(&mut self, schema: &'static Schema) -> &mut Self {
        add(&mut self.with_component_masks, schema);
        self.layout(schema)
    }

    /// Adds the named values of a type, which no field need use.
    pub fn value_type(&mut self, schema: &'static ValueSchema) -> &mut Self {
        add(&mut self.value_types, schema);
        self
    }

    /// Names a value that its type's declaration does not, such as an associated constant. It is
    /// in the header if its type is.
    pub fn name_value<T: IbValue>(&mut self, name: &str, value: T) -> &mut Self {
        add(&mut self.named_values, Constant::new(name, value));
        self
    }

    /// Adds the macro `PREFIX_OWNER_NAME`. It stands with the layout called `owner`, if there is one.
    pub fn constant<T: IbValue>(&mut self, owner: &str, name: &str, value: T) -> &mut Self {
        add(
            &mut self.constants,
            (owner.into(), Constant::new(name, value)),
        );
        self
    }

    /// Makes a layout's C names from `name`, which keeps apart two that Rust has in different
    /// modules. It does not add the layout.
    pub fn rename_layout(&mut self, schema: &'static Schema, name: &str) -> &mut Self {
        self.renames.layouts.push((schema, name.into()));
        self
    }

    /// Like [`rename_layout`](Self::rename_layout), for a value type.
    pub fn rename_value_type(&mut self, schema: &'static ValueSchema, name: &str) -> &mut Self {
        self.renames.value_types.push((schema, name.into()));
        self
    }

    /// Gives a field's members, in the host overlay and the bit map, another name. It is for a name
    /// that is a macro in C, as `s6_addr` is. The field's functions and macros keep their names.
    pub fn rename_member(&mut self, schema: &'static Schema, field: &str, name: &str) -> &mut Self {
        self.renames
            .members
            .names
            .push(Note::new(schema, field, name));
        self
    }

    /// Adds a comment above the functions of a field, an overlay or a join. Doc comments do not reach
    /// the header.
    pub fn comment_field(&mut self, schema: &'static Schema, field: &str, text: &str) -> &mut Self {
        add(
            &mut self.renames.members.comments,
            Note::new(schema, field, text),
        );
        self
    }

    /// The text of the header. The same calls always give the same text.
    ///
    /// # Errors
    ///
    /// If the prefix cannot start a C name, if a name is empty or not one that C allows, if two things
    /// would have the same name in C, or if a field that was named does not exist.
    pub fn generate(&self) -> Result<String, CHeaderError> {
        let names = &mut Names::new(&self.prefix)?;
        self.renames.members.check()?;
        let lines = self.comments.iter().flat_map(|text| text.lines());
        let mut code: String = lines.map(|line| syntax::comment(line) + "\n").collect();
        code += &names.adopt(include_str!("preamble.h"));
        code += &support::generate(&self.layouts, names);

        let renames = &self.renames;
        let mut value_types = self.value_types.clone();
        value_types.sort_by_key(|ty| renames.value_type(ty));
        for ty in value_types {
            code += &values::generate(renames.value_type(ty), ty, &self.named_values, names);
        }
        for schema in &self.layouts {
            let has_masks = self.with_component_masks.contains(schema);
            code += &Layout::new(renames, schema, names).section(&self.constants, has_masks, names);
        }
        let mut others = (self.constants.iter())
            .filter(|(owner, _)| !self.layouts.iter().any(|it| renames.layout(it) == owner))
            .peekable();
        if others.peek().is_some() {
            code += &syntax::heading("Other constants");
        }
        for (owner, constant) in others {
            code += &constant.define(owner, names);
        }
        code += "\n#pragma GCC diagnostic pop\n";
        names.error.take().map_or(Ok(code), Err)
    }
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
