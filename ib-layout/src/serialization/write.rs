//! Writing a layout. Each type holds a place, and the message that it is in.

use serde::ser::{Error, Serialize, SerializeMap, SerializeStruct, Serializer};

use super::bytes;
use super::scalar::Scalar;
use crate::schema::cursor::{Scope, Spot};

pub(super) struct Layout<'m>(pub(super) Scope<'static>, pub(super) &'m [u8]);

struct Member<'m>(Spot, &'m [u8]);

impl Serialize for Layout<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(scope, message) = *self;
        let count = scope.schema.fields().len();
        // Many binary formats drop the names from a struct.
        if serializer.is_human_readable() {
            let mut fields = serializer.serialize_struct(scope.schema.name, count)?;
            for spot in scope.fields() {
                fields.serialize_field(spot.field.name, &Member(spot, message))?;
            }
            fields.end()
        } else {
            let mut fields = serializer.serialize_map(Some(count))?;
            for spot in scope.fields() {
                fields.serialize_entry(spot.field.name, &Member(spot, message))?;
            }
            fields.end()
        }
    }
}

impl Serialize for Member<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(spot, message) = *self;
        let outside = || S::Error::custom("a field lies outside its layout");
        if spot.is_byte_array() {
            let array = spot.bytes(message).ok_or_else(outside)?;
            bytes::write(array, spot.field.text, serializer)
        } else if spot.count().is_some() {
            serializer.collect_seq(spot.elements().map(|element| Member(element, message)))
        } else if let Some(scope) = spot.inner() {
            Layout(scope, message).serialize(serializer)
        } else {
            Scalar::at(spot).write(spot.read(message).ok_or_else(outside)?, serializer)
        }
    }
}
