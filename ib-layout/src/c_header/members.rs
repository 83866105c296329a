//! The names and comments that the user gives to fields.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::CHeaderError;
use super::syntax::is_name;
use crate::schema::{Field, Schema};

/// Some text for a field, which is known by its Rust name.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Note {
    pub(super) schema: &'static Schema,
    pub(super) field: String,
    pub(super) text: String,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    pub(super) names: Vec<Note>,
    pub(super) comments: Vec<Note>,
}

impl Note {
    pub(super) fn new(schema: &'static Schema, field: &str, text: &str) -> Self {
        let (field, text) = (field.trim_start_matches("r#").into(), text.into());
        Self {
            schema,
            field,
            text,
        }
    }

    fn is_for(&self, schema: &Schema, field: &Field) -> bool {
        self.schema == schema && self.field == field.name()
    }

    fn require_among(&self, fields: &[Field]) -> Result<(), CHeaderError> {
        if fields.iter().any(|field| field.name() == self.field) {
            return Ok(());
        }
        let (layout, field) = (self.schema.name().into(), self.field.clone());
        Err(CHeaderError::UnknownField { layout, field })
    }
}

impl Notes {
    pub(super) fn check(&self) -> Result<(), CHeaderError> {
        for note in &self.names {
            note.require_among(note.schema.fields())?;
            if !is_name(&note.text) {
                let item = format!("field `{}.{}`", note.schema.name(), note.field);
                let name = note.text.clone();
                return Err(CHeaderError::MemberName { item, name });
            }
        }
        (self.comments.iter()).try_for_each(|note| note.require_among(note.schema.members))
    }

    /// What a field's members are named after.
    pub(super) fn name(&self, schema: &Schema, field: &Field) -> &str {
        let renamed = self.names.iter().rfind(|note| note.is_for(schema, field));
        renamed.map_or(field.name(), |note| &note.text)
    }

    pub(super) fn comment_lines(
        &self,
        schema: &Schema,
        field: &Field,
    ) -> impl Iterator<Item = &str> {
        (self
            .comments
            .iter()
            .filter(|note| note.is_for(schema, field)))
        .flat_map(|note| note.text.lines())
    }
}
