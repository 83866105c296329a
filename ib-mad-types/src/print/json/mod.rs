//! A MAD as one JSON object. `docs/json.md` describes its keys.

mod lists;
mod private;
mod strings;

use core::fmt;

use ib_layout::schema::Schema;
use serde::ser::{Serialize, SerializeMap, SerializeStruct, Serializer};

use super::{Message, Printer, Private};
use crate::print::engine::Report;
use crate::{Entry, MadView};
use strings::Quoted;

impl<'a> Printer<'a> {
    /// The object that `maddump --json` writes for a MAD, for any serde serializer. It needs the
    /// `serde` feature and no allocator.
    ///
    /// **A field's `value` is there even if it is a secret**, unless you call
    /// [`MadJson::without_secrets`]. Only `text` and `summary` obey
    /// [`with_secrets`](Self::with_secrets).
    ///
    /// ```
    /// use ib_mad_types::Printer;
    /// use ib_mad_types::class::{Class, Subn};
    /// use ib_mad_types::smp::{PortInfoWire, PortState};
    ///
    /// let request = Subn::set(&PortInfoWire::default().with_port_state(PortState::ARMED));
    /// let json = serde_json::to_string(&Printer::new().json(request.view()))?;
    /// assert!(json.contains(r#""attribute":"PortInfo""#));
    /// assert!(json.contains(r#""data.port_state","offset":772,"bits":4,"value":3,"text":"Armed""#));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn json(self, mad: MadView<'a>) -> MadJson<'a> {
        MadJson::new(self, Subject::Mad(mad))
    }

    /// The same object for bytes that have no MAD header. The header's keys are `null`.
    pub fn layout_json(self, schema: &'static Schema, bytes: &'a [u8]) -> MadJson<'a> {
        MadJson::new(self, Subject::Layout(schema, bytes))
    }
}

/// A MAD or a layout that serializes as a map. [`Printer::json`] makes one.
///
/// Serializing fails if a field's dotted name has over 512 bytes or 32 levels.
#[derive(Clone, Copy)]
#[must_use]
pub struct MadJson<'a> {
    printer: Printer<'a>,
    subject: Subject<'a>,
    shape: Option<ShapeEntry<'a>>,
    hides_values: bool,
}

#[derive(Clone, Copy)]
enum Subject<'a> {
    Mad(MadView<'a>),
    Layout(&'static Schema, &'a [u8]),
}

impl<'a> MadJson<'a> {
    fn new(printer: Printer<'a>, subject: Subject<'a>) -> Self {
        Self {
            printer,
            subject,
            shape: None,
            hides_values: false,
        }
    }

    /// Leaves out keys and other secrets, whatever [`Printer::with_secrets`] says. Where a listing
    /// has `<hidden>`, `value` is `null`.
    ///
    /// ```
    /// use ib_mad_types::class::{Class, Subn};
    /// use ib_mad_types::smp::PortInfoWire;
    /// use ib_mad_types::{ManagementKey, Printer};
    ///
    /// let request = Subn::set(&PortInfoWire::default().with_m_key(ManagementKey(0xc0ffee)));
    /// let json = Printer::new().json(request.view());
    /// assert!(serde_json::to_string(&json)?.contains("c0ffee"));
    /// assert!(!serde_json::to_string(&json.without_secrets())?.contains("c0ffee"));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn without_secrets(self) -> Self {
        Self {
            printer: self.printer.with_secrets(false),
            hides_values: true,
            ..self
        }
    }

    /// Adds `shape`, to say that the user chose the layout over the `alternatives` that share its
    /// attribute id. The printer's registry decides which layout is read.
    pub fn with_chosen_shape(self, alternatives: &'a [&'a str]) -> Self {
        self.with_shape("chosen", alternatives)
    }

    /// Adds `shape`, to say that the port's FEC mode calls for the layout.
    pub fn with_fec_mode_shape(self, alternatives: &'a [&'a str]) -> Self {
        self.with_shape("fec_mode", alternatives)
    }

    /// Adds `shape`, to say that the layout is a guess, and marks the summary.
    pub fn with_assumed_shape(self, alternatives: &'a [&'a str]) -> Self {
        self.with_shape(ASSUMED, alternatives)
    }

    fn with_shape(self, basis: &'static str, alternatives: &'a [&'a str]) -> Self {
        let shape = Some(ShapeEntry {
            basis,
            alternatives,
        });
        Self { shape, ..self }
    }

    /// Writes the entries into a map that has others of your own, such as a time.
    ///
    /// # Errors
    ///
    /// The serializer's, or that a field's name is too long.
    pub fn serialize_entries<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        let (message, attribute, private, bytes) = match self.subject {
            Subject::Mad(mad) => {
                let message = Message::new(self.printer, mad);
                let (name, private) = (message.entry.map(Entry::name), message.private());
                (Some(message), name, private, mad.as_bytes())
            }
            Subject::Layout(schema, bytes) => {
                let private = Private::find(self.printer, schema, bytes);
                (None, Some(schema.name()), private, bytes)
            }
        };
        let mad = message.as_ref().map(|message| message.mad);
        map.serialize_entry("length", &bytes.len())?;
        map.serialize_entry("class", &mad.map(|mad| mad.mgmt_class().0))?;
        if let Some(oui) = mad.and_then(|mad| mad.class_id().oui()) {
            map.serialize_entry("oui", &oui.0)?;
        }
        map.serialize_entry("method", &mad.map(|mad| mad.method().0))?;
        map.serialize_entry("status", &mad.map(|mad| mad.status().0))?;
        map.serialize_entry("attribute_id", &mad.map(|mad| mad.attribute_id().0))?;
        map.serialize_entry("attribute", &attribute)?;
        #[cfg(feature = "nvidia")]
        if let Some(carried) = message.as_ref().and_then(Message::carried) {
            map.serialize_entry("register_id", &carried.id.0)?;
            map.serialize_entry("register", &carried.entry.map(Entry::name))?;
        }
        if let Some(shape) = &self.shape {
            map.serialize_entry("shape", shape)?;
        }
        if let Some(mad) = mad {
            let summary = self.printer.summary(mad);
            let is_assumed = self.shape.is_some_and(|shape| shape.basis == ASSUMED);
            let mark = if is_assumed { " shape=assumed" } else { "" };
            map.serialize_entry("summary", &Quoted(format_args!("{summary}{mark}")))?;
        }
        if let Some(private) = private {
            map.serialize_entry("private_data", &private)?;
        }
        lists::serialize(map, self.hides_values, &|report| self.walk(report))
    }

    fn walk(&self, report: &mut dyn Report) {
        match self.subject {
            Subject::Mad(mad) => Message::new(self.printer, mad).walk(report),
            Subject::Layout(schema, bytes) => self.printer.walk_layout(schema, bytes, report),
        }
    }
}

impl Serialize for MadJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.serialize_entries(&mut map)?;
        map.end()
    }
}

impl fmt::Debug for MadJson<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The bytes may hold a secret.
        f.debug_struct("MadJson").finish_non_exhaustive()
    }
}

const ASSUMED: &str = "assumed";

#[derive(Clone, Copy)]
struct ShapeEntry<'a> {
    basis: &'static str,
    alternatives: &'a [&'a str],
}

impl Serialize for ShapeEntry<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Shape", 2)?;
        object.serialize_field("alternatives", self.alternatives)?;
        object.serialize_field("basis", self.basis)?;
        object.end()
    }
}
