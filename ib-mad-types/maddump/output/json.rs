//! The JSON objects for a MAD with its origin, and for a layout. `docs/json.md` describes their keys.

use std::fmt::Display;
use std::io::{self, Write};

use ib_layout::schema::{Leaf, Schema};
use ib_mad_types::Entry;
use serde::ser::{Serialize, SerializeMap, SerializeSeq, Serializer};
use serde_json::ser::{CompactFormatter, Compound};

use super::catalogue;
use super::time::calendar_time;
use crate::input::{Address, Origin, Position};

pub(super) fn write_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    out.write_all(b"\n")
}

/// Writes an object that has the keys of `from`, then those that `entries` adds.
pub(super) fn write_decode<W: Write>(
    out: &mut W,
    from: &Origin<'_>,
    entries: impl FnOnce(&mut Compound<'_, &mut W, CompactFormatter>) -> serde_json::Result<()>,
) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::new(&mut *out);
    let mut object = serializer.serialize_map(None)?;
    origin(&mut object, from)?;
    entries(&mut object)?;
    SerializeMap::end(object)?;
    out.write_all(b"\n")
}

/// Serializes anything that prints as a string.
pub(super) struct Quoted<T>(pub(super) T);

impl<T: Display> Serialize for Quoted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

fn origin<M: SerializeMap>(object: &mut M, origin: &Origin<'_>) -> Result<(), M::Error> {
    optional(object, "file", origin.file)?;
    match origin.place {
        Position::Frame(number) => object.serialize_entry("frame", &number)?,
        Position::Line(number) => object.serialize_entry("line", &number)?,
    }
    let time = origin.time.and_then(calendar_time);
    optional(
        object,
        "time",
        time.map(|time| Quoted(humantime::format_rfc3339_nanos(time))),
    )?;
    if let Some((source, destination)) = origin.route {
        address(object, "source", source)?;
        address(object, "destination", destination)?;
    }
    optional(object, "segments", origin.segments)
}

pub(super) fn address<M: SerializeMap>(
    object: &mut M,
    end: &str,
    address: Address,
) -> Result<(), M::Error> {
    match address {
        Address::Lid(lid) => object.serialize_entry(&Quoted(format_args!("{end}_lid")), &lid.0),
        Address::Gid(gid) => {
            object.serialize_entry(&Quoted(format_args!("{end}_gid")), &Quoted(gid))
        }
        Address::Ip(ip) => object.serialize_entry(&Quoted(format_args!("{end}_ip")), &Quoted(ip)),
    }
}

/// Writes an entry only if it has a value.
pub(super) fn optional<M: SerializeMap>(
    object: &mut M,
    key: &str,
    value: Option<impl Serialize>,
) -> Result<(), M::Error> {
    value.map_or(Ok(()), |value| object.serialize_entry(key, &value))
}

/// An entry of the catalogue.
pub(super) struct Layout<'a>(pub(super) &'a Entry);

impl Serialize for Layout<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = self.0;
        let traps: Vec<_> = entry.trap_numbers().iter().map(|number| number.0).collect();
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("name", entry.name())?;
        object.serialize_entry("size", &entry.size())?;
        object.serialize_entry("class", &catalogue::class(entry).map(|class| class.0))?;
        optional(
            &mut object,
            "oui",
            entry.class().and_then(|class| class.oui()).map(|oui| oui.0),
        )?;
        object.serialize_entry("attribute_id", &entry.attribute_id().map(|id| id.0))?;
        optional(
            &mut object,
            "register_id",
            entry.register_id().map(|id| id.0),
        )?;
        optional(
            &mut object,
            "traps",
            Some(traps).filter(|traps| !traps.is_empty()),
        )?;
        object.serialize_entry("fields", &Leaves(entry, entry.schema()))?;
        optional(
            &mut object,
            "modifier",
            catalogue::modifier(entry).map(|schema| Leaves(entry, Some(schema))),
        )?;
        object.end()
    }
}

/// The fields of an entry's layout or of its modifier.
struct Leaves<'a>(&'a Entry, Option<&'static Schema>);

impl Serialize for Leaves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(entry, schema) = *self;
        let mut list = serializer.serialize_seq(None)?;
        if let Some(schema) = schema {
            let has_components = catalogue::has_components(entry, schema);
            schema.try_walk(|leaf| {
                list.serialize_element(&Described {
                    leaf,
                    has_components,
                })
            })?;
        }
        list.end()
    }
}

struct Described<'a> {
    leaf: &'a Leaf<'a>,
    has_components: bool,
}

impl Serialize for Described<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let leaf = self.leaf;
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("name", &Quoted(leaf.path()))?;
        object.serialize_entry("offset", &leaf.offset())?;
        object.serialize_entry("bits", &leaf.bits())?;
        object.serialize_entry("type", catalogue::type_name(leaf.field()))?;
        optional(&mut object, "secret", leaf.is_secret().then_some(true))?;
        let components: Vec<_> = (0..u64::BITS)
            .filter(|bit| leaf.component_mask() >> bit & 1 != 0)
            .collect();
        optional(
            &mut object,
            "component_bits",
            self.has_components.then_some(components),
        )?;
        object.end()
    }
}
