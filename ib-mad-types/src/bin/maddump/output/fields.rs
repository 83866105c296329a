//! The sink that writes what the printer finds as JSON.

use std::cell::Cell;
use std::fmt::{Display, Write};

use ib_layout::__listing::{Content, Group, Name, Sink, Unnamed, Value};
use ib_mad_types::Printer;
use serde::ser::{Serialize, SerializeMap, SerializeSeq, SerializeStruct, Serializer};
use serde_json::json;

use super::json::{Subject, optional};

/// The widest number that every reader of JSON keeps exact.
const WIDEST_NUMBER: usize = f64::MANTISSA_DIGITS as usize;

/// Anything that prints, as a string.
pub(super) struct Quoted<T>(pub(super) T);

impl<T: Display> Serialize for Quoted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// The list of fields. Writing it gathers the [`Extras`].
pub(super) struct Fields<'a> {
    printer: Printer<'static>,
    subject: Subject<'a>,
    extras: Cell<Extras>,
}

/// What the printer finds besides fields.
#[derive(Default)]
pub(super) struct Extras {
    derived: Vec<serde_json::Value>,
    unnamed: Vec<Bytes>,
    notes: Vec<String>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(printer: Printer<'static>, subject: Subject<'a>) -> Self {
        Self {
            printer,
            subject,
            extras: Cell::default(),
        }
    }

    pub(super) fn into_extras(self) -> Extras {
        self.extras.into_inner()
    }
}

impl Extras {
    pub(super) fn serialize_into<M: SerializeMap>(self, object: &mut M) -> Result<(), M::Error> {
        optional(
            object,
            "derived",
            Some(self.derived).filter(|list| !list.is_empty()),
        )?;
        optional(
            object,
            "unnamed",
            Some(self.unnamed).filter(|list| !list.is_empty()),
        )?;
        optional(
            object,
            "notes",
            Some(self.notes).filter(|list| !list.is_empty()),
        )
    }
}

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut sink = Writer {
            list: serializer.serialize_seq(None)?,
            result: Ok(()),
            path: String::new(),
            path_lengths: Vec::new(),
            text: String::new(),
            extras: Extras::default(),
        };
        match self.subject {
            Subject::Mad(mad) => self.printer.__walk(mad, &mut sink),
            Subject::Layout(schema, bytes) => self.printer.__walk_layout(schema, bytes, &mut sink),
        }
        self.extras.set(sink.extras);
        sink.result?;
        sink.list.end()
    }
}

struct Writer<L: SerializeSeq> {
    list: L,
    result: Result<(), L::Error>,
    /// The names of the open groups, each followed by a dot.
    path: String,
    /// The length that the path had before each of them.
    path_lengths: Vec<usize>,
    /// Room for a value's text.
    text: String,
    extras: Extras,
}

impl<L: SerializeSeq> Writer<L> {
    fn push_name(&mut self, name: Name<'_>) {
        self.path.push_str(name.base);
        if let Some(index) = name.index {
            self.path
                .extend(["[", itoa::Buffer::new().format(index), "]"]);
        }
    }
}

impl<L: SerializeSeq> Sink for Writer<L> {
    fn open(&mut self, group: &Group<'_>) {
        self.path_lengths.push(self.path.len());
        if !group.name.base.is_empty() {
            self.push_name(group.name);
            self.path.push('.');
        }
    }

    fn close(&mut self) {
        self.path.truncate(self.path_lengths.pop().unwrap_or(0));
    }

    fn value(&mut self, value: &Value<'_>) {
        if self.result.is_err() {
            return;
        }
        let group = self.path.len();
        self.push_name(value.name);
        self.text.clear();
        let _ = write!(self.text, "{}", value.form);
        self.result = self.list.serialize_element(&Field {
            name: &self.path,
            value,
            text: &self.text,
        });
        self.path.truncate(group);
    }

    fn derived(&mut self, name: &str, text: &dyn Display) {
        let name = format!("{}{name}", self.path);
        self.extras
            .derived
            .push(json!({ "name": name, "text": text.to_string() }));
    }

    fn unnamed(&mut self, unnamed: &Unnamed<'_>) {
        self.extras.unnamed.push(Bytes {
            kind: unnamed.kind,
            offset: unnamed.offset,
            bytes: unnamed.bytes.into(),
        });
    }

    fn note(&mut self, text: &dyn Display) {
        // Every record of a table may have the same fault.
        let text = text.to_string();
        if self.extras.notes.last() != Some(&text) {
            self.extras.notes.push(text);
        }
    }
}

struct Field<'a> {
    name: &'a str,
    value: &'a Value<'a>,
    text: &'a str,
}

impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Value {
            offset,
            bits,
            content,
            ..
        } = *self.value;
        let mut object = serializer.serialize_struct("Field", 5)?;
        object.serialize_field("name", self.name)?;
        object.serialize_field("offset", &offset)?;
        object.serialize_field("bits", &bits)?;
        match content {
            Content::Unsigned(number) if bits <= WIDEST_NUMBER => {
                object.serialize_field("value", &(number as u64))
            }
            Content::Signed(number) if bits <= WIDEST_NUMBER => {
                object.serialize_field("value", &(number as i64))
            }
            Content::Unsigned(number) => object.serialize_field("value", &hex_number(number, bits)),
            Content::Signed(number) => {
                object.serialize_field("value", &hex_number(number as u128, bits))
            }
            Content::Bytes(bytes) => object.serialize_field("value", &hex_bytes(bytes)),
        }?;
        object.serialize_field("text", self.text)?;
        object.end()
    }
}

/// Bytes that are in no field.
struct Bytes {
    kind: &'static str,
    offset: usize,
    bytes: Box<[u8]>,
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Bytes", 4)?;
        object.serialize_field("kind", self.kind)?;
        object.serialize_field("offset", &(self.offset * 8))?;
        object.serialize_field("bits", &(self.bytes.len() * 8))?;
        object.serialize_field("value", &hex_bytes(&self.bytes))?;
        object.end()
    }
}

/// The low `bits` bits, which leaves out the copies of a sign.
fn hex_number(number: u128, bits: usize) -> String {
    let pattern = number & u128::MAX >> (u128::BITS as usize - bits);
    format!("0x{pattern:00$x}", bits.div_ceil(4))
}

fn hex_bytes(bytes: &[u8]) -> String {
    format!("0x{}", hex::encode(bytes))
}
