//! A layout with the names that the header and its errors give it.

use alloc::format;
use alloc::string::String;

use super::byte_order::form::{Form, Storage};
use super::byte_order::window::{self, Known};
use super::names::{Names, Renames};
use crate::schema::cursor::Scope;
use crate::schema::{Field, Schema};

pub(super) struct Layout<'a> {
    pub(super) renames: &'a Renames,
    pub(super) schema: &'static Schema,
    pub(super) name: &'a str,
    /// `name` in snake case.
    pub(super) words: String,
}

impl<'a> Layout<'a> {
    pub(super) fn new(renames: &'a Renames, schema: &'static Schema, names: &mut Names) -> Self {
        let name = renames.layout(schema);
        Self {
            renames,
            schema,
            name,
            words: names.words(name, &format!("layout `{}`", schema.name())),
        }
    }

    pub(super) fn nested(&self, inner: &'static Schema, names: &mut Names) -> Self {
        Self::new(self.renames, inner, names)
    }

    pub(super) fn scope(&self) -> Scope<'static> {
        Scope::new(self.schema, 0)
    }

    pub(super) fn storage(&self, form: Form) -> Storage {
        let layout_order = self.schema.byte_order();
        Storage { form, layout_order }
    }

    /// For a tagged overlay, the C that tests and writes its tag.
    pub(super) fn tag(&self, overlay: &Field, form: Form, names: &Names) -> Option<Known> {
        let (field, raw) = self.schema.tag(overlay)?;
        let (storage, spot) = (self.storage(form), self.scope().spot(field));
        Some(window::known(storage, self.schema.size(), spot, raw, names))
    }

    /// What a field's members are named after.
    pub(super) fn member(&self, field: &Field) -> &str {
        self.renames.members.name(self.schema, field)
    }

    /// The C type of one of its forms.
    pub(super) fn c_type(&self, form: Form, names: &Names) -> String {
        format!("struct {}{}{}", names.prefix, self.words, form.suffix())
    }

    /// How an error speaks of a field.
    pub(super) fn item(&self, field: &Field) -> String {
        format!("field `{}.{}`", self.name, field.name())
    }

    pub(super) fn reserved_item(&self) -> String {
        format!("reserved bits of `{}`", self.name)
    }
}
