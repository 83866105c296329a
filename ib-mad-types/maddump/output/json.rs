//! The JSON objects for a decode and for a layout. `docs/json.md` describes their keys.

use std::io::{self, Write};

use ib_layout::schema::{Leaf, Schema};
use ib_mad_types::{Entry, MadView, Printer, Registry};
use serde::ser::{Serialize, SerializeMap, SerializeSeq, Serializer};

use super::catalogue;
use super::escape::Printable;
use super::fields::{Quoted, serialize_lists};
use crate::input::{Address, Origin, Place};
use crate::shapes::{Basis, Shape};

pub(super) fn write_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    object.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out, Printable,
    ))?;
    out.write_all(b"\n")
}

/// What is decoded.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Mad(MadView<'a>),
    Layout(&'static Schema, &'a [u8]),
}

pub(super) struct Decode<'a> {
    pub(super) printer: Printer<'a>,
    pub(super) origin: &'a Origin<'a>,
    pub(super) subject: Subject<'a>,
    pub(super) shape: Option<&'a Shape>,
}

impl Serialize for Decode<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        origin(&mut object, self.origin)?;
        let (mad, attribute, bytes) = match self.subject {
            Subject::Mad(mad) => (
                Some(mad),
                self.shape
                    .map(|shape| shape.entry)
                    .or_else(|| Registry::BUILTIN.attribute(&mad))
                    .map(Entry::name),
                mad.as_bytes(),
            ),
            Subject::Layout(schema, bytes) => (None, Some(schema.name()), bytes),
        };
        object.serialize_entry("length", &bytes.len())?;
        object.serialize_entry("class", &mad.map(|mad| mad.mgmt_class().0))?;
        optional(
            &mut object,
            "oui",
            mad.and_then(|mad| mad.class_id().oui()).map(|oui| oui.0),
        )?;
        object.serialize_entry("method", &mad.map(|mad| mad.method().0))?;
        object.serialize_entry("status", &mad.map(|mad| mad.status().0))?;
        object.serialize_entry("attribute_id", &mad.map(|mad| mad.attribute_id().0))?;
        object.serialize_entry("attribute", &attribute)?;
        optional(&mut object, "shape", self.shape.map(shape))?;
        optional(
            &mut object,
            "summary",
            mad.map(|mad| Quoted(super::summary(self.printer, mad, self.shape))),
        )?;

        serialize_lists(&mut object, self.printer, self.subject)?;
        object.end()
    }
}

fn shape(shape: &Shape) -> serde_json::Value {
    let basis = match shape.basis {
        Basis::Content => "content",
        Basis::FecMode => "fec_mode",
        Basis::Chosen => "chosen",
        Basis::Assumed => "assumed",
    };
    serde_json::json!({ "basis": basis, "alternatives": Vec::from_iter(shape.alternatives()) })
}

fn origin<M: SerializeMap>(object: &mut M, origin: &Origin<'_>) -> Result<(), M::Error> {
    optional(object, "file", origin.file)?;
    match origin.place {
        Place::Frame(number) => object.serialize_entry("frame", &number)?,
        Place::Line(number) => object.serialize_entry("line", &number)?,
    }
    let time = origin.time.and_then(super::calendar_time);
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

fn address<M: SerializeMap>(object: &mut M, end: &str, address: Address) -> Result<(), M::Error> {
    match address {
        Address::Lid(lid) => object.serialize_entry(&Quoted(format_args!("{end}_lid")), &lid.0),
        Address::Gid(gid) => {
            object.serialize_entry(&Quoted(format_args!("{end}_gid")), &Quoted(gid))
        }
        Address::Ip(ip) => object.serialize_entry(&Quoted(format_args!("{end}_ip")), &Quoted(ip)),
    }
}

/// Writes an entry only if it has a value.
fn optional<M: SerializeMap>(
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
