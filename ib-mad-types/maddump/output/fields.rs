//! The sink that writes what the printer finds as JSON.

use std::cell::Cell;
use std::fmt::Display;

use ib_layout::__listing::{Content, FromFn, Group, Name, Sink, Unnamed, Value};
use ib_mad_types::Printer;
use serde::ser::{Serialize, SerializeMap, SerializeSeq, SerializeStruct, Serializer};
use serde_json::json;

use super::json::Subject;

/// The widest number that every reader of JSON keeps exact.
const WIDEST_NUMBER: usize = f64::MANTISSA_DIGITS as usize;

/// Anything that prints, as a string.
pub(super) struct Quoted<T>(pub(super) T);

impl<T: Display> Serialize for Quoted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// One of the lists of a decode.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Fields,
    Derived,
    Unnamed,
    Notes,
}

const KEYS: [(Kind, &str); 4] = [
    (Kind::Fields, "fields"),
    (Kind::Derived, "derived"),
    (Kind::Unnamed, "unnamed"),
    (Kind::Notes, "notes"),
];

/// For each kind of list, whether the walk has met an item for it.
type Met = [Cell<bool>; KEYS.len()];

/// Writes the fields, and each other list that is not empty. A walk for each holds nothing back,
/// however long a table is.
pub(super) fn serialize_lists<M: SerializeMap>(
    object: &mut M,
    printer: Printer<'_>,
    subject: Subject<'_>,
) -> Result<(), M::Error> {
    let met = &Met::default();
    for (kind, key) in KEYS {
        if kind == Kind::Fields || met[kind as usize].get() {
            object.serialize_entry(
                key,
                &List {
                    printer,
                    subject,
                    kind,
                    met,
                },
            )?;
        }
    }
    Ok(())
}

struct List<'a> {
    printer: Printer<'a>,
    subject: Subject<'a>,
    kind: Kind,
    met: &'a Met,
}

impl Serialize for List<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut sink = Writer {
            list: self,
            items: serializer.serialize_seq(None)?,
            result: Ok(()),
            path: String::new(),
            path_lengths: Vec::new(),
            last_note: String::new(),
        };
        match self.subject {
            Subject::Mad(mad) => self.printer.__walk(mad, &mut sink),
            Subject::Layout(schema, bytes) => self.printer.__walk_layout(schema, bytes, &mut sink),
        }
        sink.result?;
        sink.items.end()
    }
}

struct Writer<'a, S: SerializeSeq> {
    list: &'a List<'a>,
    items: S,
    result: Result<(), S::Error>,
    /// The names of the open groups, each followed by a dot.
    path: String,
    /// The length that the path had before each of them.
    path_lengths: Vec<usize>,
    last_note: String,
}

impl<S: SerializeSeq> Writer<'_, S> {
    /// Records that there is an item of this kind, and says whether to write it.
    fn meets(&self, kind: Kind) -> bool {
        self.list.met[kind as usize].set(true);
        kind == self.list.kind && self.result.is_ok()
    }

    fn push_name(&mut self, name: Name<'_>) {
        self.path.push_str(name.base);
        if let Some(index) = name.index {
            self.path
                .extend(["[", itoa::Buffer::new().format(index), "]"]);
        }
    }
}

impl<S: SerializeSeq> Sink for Writer<'_, S> {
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
        if !self.meets(Kind::Fields) {
            return;
        }
        let group = self.path.len();
        self.push_name(value.name);
        let name = &self.path;
        self.result = self.items.serialize_element(&Field { name, value });
        self.path.truncate(group);
    }

    fn derived(&mut self, name: &str, text: &dyn Display) {
        if self.meets(Kind::Derived) {
            let item = json!({ "name": format!("{}{name}", self.path), "text": text.to_string() });
            self.result = self.items.serialize_element(&item);
        }
    }

    fn unnamed(&mut self, unnamed: &Unnamed<'_>) {
        if self.meets(Kind::Unnamed) {
            self.result = self.items.serialize_element(&Bytes(unnamed));
        }
    }

    fn note(&mut self, text: &dyn Display) {
        if self.meets(Kind::Notes) {
            // Every record of a table may have the same fault.
            let last = std::mem::replace(&mut self.last_note, text.to_string());
            if self.last_note != last {
                self.result = self.items.serialize_element(&self.last_note);
            }
        }
    }
}

struct Field<'a> {
    name: &'a str,
    value: &'a Value<'a>,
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
        object.serialize_field("text", &Quoted(&self.value.form))?;
        object.end()
    }
}

struct Bytes<'a>(&'a Unnamed<'a>);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Unnamed {
            kind,
            offset,
            bytes,
            ..
        } = *self.0;
        let mut object = serializer.serialize_struct("Bytes", 4)?;
        object.serialize_field("kind", kind)?;
        object.serialize_field("offset", &(offset * 8))?;
        object.serialize_field("bits", &(bytes.len() * 8))?;
        object.serialize_field("value", &hex_bytes(bytes))?;
        object.end()
    }
}

/// The low `bits` bits, which leaves out the copies of a sign.
fn hex_number(number: u128, bits: usize) -> String {
    let pattern = number & u128::MAX >> (u128::BITS as usize - bits);
    format!("0x{pattern:00$x}", bits.div_ceil(4))
}

/// A piece at a time, since an unknown attribute may be a whole RMPP message.
fn hex_bytes(bytes: &[u8]) -> impl Serialize {
    const PIECE: usize = 256;
    Quoted(FromFn(move |f| {
        f.write_str("0x")?;
        bytes
            .chunks(PIECE)
            .try_for_each(|piece| f.write_str(&hex::encode(piece)))
    }))
}
