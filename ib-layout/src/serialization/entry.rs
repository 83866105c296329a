//! What generated impls call. None of it is public API.
#![allow(missing_docs)]

use bytemuck::Zeroable;
use serde::de::DeserializeSeed;
use serde::ser::Error;
pub use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read::{Draft, LayoutReader};
use super::scalar::Scalar;
use super::write::Layout;
use crate::schema::Schema;
use crate::schema::cursor::Scope;
use crate::{IbLayout, IbValue, IbWire};

pub fn serialize_owned<L: IbLayout, S: Serializer>(owned: &L, to: S) -> Result<S::Ok, S::Error> {
    serialize_wire(&owned.pack().map_err(S::Error::custom)?, to)
}

pub fn serialize_wire<W: IbWire, S: Serializer>(wire: &W, to: S) -> Result<S::Ok, S::Error> {
    Layout(Scope::new(W::Layout::SCHEMA, 0), wire.as_ref()).serialize(to)
}

pub fn serialize_value<T: IbValue, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    Scalar::alone(T::SCHEMA).write(value.__encode(), to)
}

pub fn deserialize_owned<'de, L: IbLayout, D: Deserializer<'de>, const FIELDS: usize>(
    from: D,
) -> Result<L, D::Error> {
    deserialize_wire::<L::Wire, D, FIELDS>(from).map(|wire| L::unpack(&wire))
}

pub fn deserialize_wire<'de, W: IbWire, D: Deserializer<'de>, const FIELDS: usize>(
    from: D,
) -> Result<W, D::Error> {
    let (mut wire, mut given): (W, W) = (Zeroable::zeroed(), Zeroable::zeroed());
    let reader = LayoutReader {
        scope: Scope::new(W::Layout::SCHEMA, 0),
        names: const { &field_names::<FIELDS>(W::Layout::SCHEMA) },
        draft: &mut Draft {
            message: wire.as_bytes_mut(),
            given: given.as_bytes_mut(),
        },
    };
    reader.deserialize(from).map(|()| wire)
}

pub fn deserialize_value<'de, T: IbValue, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    Scalar::alone(T::SCHEMA).deserialize(from).map(T::__decode)
}

const fn field_names<const FIELDS: usize>(schema: &Schema) -> [&'static str; FIELDS] {
    let (mut names, mut index) = ([""; FIELDS], 0);
    while index < FIELDS {
        names[index] = schema.fields()[index].name;
        index += 1;
    }
    names
}
