//! The lists of a MAD's object: `fields`, `derived`, `unnamed` and `notes`.

use core::cell::Cell;
use core::fmt::{self, Display, Write};

use ib_layout::schema::ValueKind;
use serde::ser::{Error, Serialize, SerializeMap, SerializeSeq, SerializeStruct, Serializer};

use super::strings::{Hex, Quoted, ShortString};
use crate::print::engine::{Content, Form, Group, Name, Report, Unnamed, Value};

/// How many groups may be open at once.
const DEEPEST: usize = 32;

/// The widest number that every reader of JSON keeps exact.
const WIDEST_NUMBER: usize = f64::MANTISSA_DIGITS as usize;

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

/// Writes `fields`, and each other list that is not empty. It walks once for each list, so that a
/// table of any length needs no memory. The first walk finds out which of the others have items.
///
/// With `hides_values`, what the walk hides has a `value` of `null`.
pub(super) fn serialize<M: SerializeMap>(
    map: &mut M,
    hides_values: bool,
    walk: &dyn Fn(&mut dyn Report),
) -> Result<(), M::Error> {
    let has_items = &Default::default();
    for (kind, key) in KEYS {
        let list = List {
            walk,
            kind,
            hides_values,
            has_items,
        };
        if kind == Kind::Fields || has_items[kind as usize].get() {
            map.serialize_entry(key, &list)?;
        }
    }
    Ok(())
}

struct List<'a> {
    walk: &'a dyn Fn(&mut dyn Report),
    kind: Kind,
    hides_values: bool,
    has_items: &'a [Cell<bool>; KEYS.len()],
}

impl Serialize for List<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut writer = ListWriter {
            list: self,
            items: serializer.serialize_seq(None)?,
            result: Ok(()),
            path: ShortString::EMPTY,
            path_lengths: [0; DEEPEST],
            depth: 0,
            last_note: ShortString::EMPTY,
        };
        (self.walk)(&mut writer);
        writer.result?;
        writer.items.end()
    }
}

/// Writes the items of one kind that a walk reports.
struct ListWriter<'a, S: SerializeSeq> {
    list: &'a List<'a>,
    items: S,
    result: Result<(), S::Error>,
    /// The names of the open groups, each followed by a dot.
    path: ShortString,
    /// The length that the path had before each of them.
    path_lengths: [usize; DEEPEST],
    depth: usize,
    last_note: ShortString,
}

impl<S: SerializeSeq> ListWriter<'_, S> {
    /// Records that there is an item of this kind, and says whether to write it.
    fn takes(&self, kind: Kind) -> bool {
        self.list.has_items[kind as usize].set(true);
        kind == self.list.kind && self.result.is_ok()
    }

    fn push_name(&mut self, name: Name<'_>) -> fmt::Result {
        self.path.write_str(name.base)?;
        name.index
            .map_or(Ok(()), |index| write!(self.path, "[{index}]"))
    }

    fn push_group(&mut self, name: Name<'_>) -> fmt::Result {
        self.depth += 1;
        *self
            .path_lengths
            .get_mut(self.depth - 1)
            .ok_or(fmt::Error)? = self.path.len;
        if name.base.is_empty() {
            return Ok(());
        }
        self.push_name(name)?;
        self.path.write_str(".")
    }

    #[cold]
    fn too_long(&self) -> S::Error {
        Error::custom(format_args!(
            "the name of a field in {} is too long for JSON",
            self.path.as_str()
        ))
    }
}

impl<S: SerializeSeq> Report for ListWriter<'_, S> {
    fn open(&mut self, name: Name<'_>, _: Group<'_>) {
        if self.push_group(name).is_err() && self.result.is_ok() {
            self.result = Err(self.too_long());
        }
    }

    fn close(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        if let Some(&len) = self.path_lengths.get(self.depth) {
            self.path.len = len;
        }
    }

    fn value(&mut self, value: &Value<'_>) {
        if !self.takes(Kind::Fields) {
            return;
        }
        let group = self.path.len;
        self.result = match self.push_name(value.name) {
            Ok(()) => {
                let name = self.path.as_str();
                let is_hidden = self.list.hides_values && matches!(value.form, Form::Hidden);
                self.items.serialize_element(&Field {
                    name,
                    value,
                    is_hidden,
                })
            }
            Err(_) => Err(self.too_long()),
        };
        self.path.len = group;
    }

    fn derived(&mut self, name: &str, text: &Form<'_>) {
        if self.takes(Kind::Derived) {
            let path = self.path.as_str();
            self.result = self.items.serialize_element(&Derived { path, name, text });
        }
    }

    fn unnamed(&mut self, unnamed: &Unnamed<'_>) {
        if self.takes(Kind::Unnamed) {
            let is_hidden = self.list.hides_values && unnamed.hidden;
            self.result = self.items.serialize_element(&Bytes { unnamed, is_hidden });
        }
    }

    fn note(&mut self, text: &dyn Display) {
        if self.takes(Kind::Notes) {
            // Every record of a table may have the same fault, which is said once.
            let mut note = ShortString::EMPTY;
            if write!(note, "{text}").is_err() || note.as_str() != self.last_note.as_str() {
                self.result = self.items.serialize_element(&Quoted(text));
            }
            self.last_note = note;
        }
    }
}

struct Derived<'a> {
    path: &'a str,
    name: &'a str,
    text: &'a dyn Display,
}

impl Serialize for Derived<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Derived", 2)?;
        object.serialize_field("name", &Quoted(format_args!("{}{}", self.path, self.name)))?;
        object.serialize_field("text", &Quoted(self.text))?;
        object.end()
    }
}

struct Field<'a> {
    name: &'a str,
    value: &'a Value<'a>,
    is_hidden: bool,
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
            _ if self.is_hidden => object.serialize_field("value", &None::<u64>),
            Content::Raw(raw, ValueKind::Float) => {
                object.serialize_field("value", &Float(raw, bits))
            }
            Content::Raw(raw, _) if bits > WIDEST_NUMBER => {
                object.serialize_field("value", &WideNumber(raw, bits))
            }
            Content::Raw(raw, ValueKind::Signed) => object.serialize_field("value", &(raw as i64)),
            Content::Raw(raw, _) => object.serialize_field("value", &(raw as u64)),
            Content::Bytes(bytes) => object.serialize_field("value", &Quoted(Hex::all(bytes))),
        }?;
        object.serialize_field("text", &Quoted(&self.value.form))?;
        object.end()
    }
}

struct Bytes<'a> {
    unnamed: &'a Unnamed<'a>,
    is_hidden: bool,
}

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Unnamed {
            kind,
            offset,
            bytes,
            ..
        } = *self.unnamed;
        let mut object = serializer.serialize_struct("Bytes", 4)?;
        object.serialize_field("kind", kind)?;
        object.serialize_field("offset", &(offset * 8))?;
        object.serialize_field("bits", &(bytes.len() * 8))?;
        let value = (!self.is_hidden).then(|| Quoted(Hex::all(bytes)));
        object.serialize_field("value", &value)?;
        object.end()
    }
}

/// The bits of an `f32` or an `f64`, and how many they are.
struct Float(u128, usize);

impl Serialize for Float {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let single = (self.1 == 32).then(|| f32::from_bits(self.0 as u32));
        let double = single.map_or(f64::from_bits(self.0 as u64), f64::from);
        match single {
            // JSON has no numbers for these.
            _ if !double.is_finite() => serializer.collect_str(&double),
            Some(single) => serializer.serialize_f32(single),
            None => serializer.serialize_f64(double),
        }
    }
}

/// A number and its width in bits. A negative one is written in two's complement of that width.
struct WideNumber(u128, usize);

impl Serialize for WideNumber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(number, bits) = *self;
        let bytes = &(number & u128::MAX >> (u128::BITS as usize - bits)).to_be_bytes();
        let digits = bits.div_ceil(4);
        serializer.collect_str(&Hex { bytes, digits })
    }
}
