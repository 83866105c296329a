//! Any MAD as text.
//!
//! The traversal and the lines are `ib-layout`'s. These files find the layouts in a MAD, and add what
//! their schemas cannot say.

mod body;
mod header;
#[cfg(feature = "serde")]
mod json;
mod keys;
mod private;
mod readings;
#[cfg(feature = "nvidia")]
mod register;
mod summary;
mod table;
mod words;

use core::fmt::{self, Display};

use ib_layout::__listing as engine;
use ib_layout::schema::Schema;

use crate::cm::UpperProtocol;
use crate::value::pad;
use crate::{Entry, MadView, Registry};
use engine::{FromFn, LayoutView, Report, TextWriter, Walk};
#[cfg(feature = "serde")]
pub use json::MadJson;
use private::Private;
use readings::Readings;

/// Prints MADs, with options that the `Display` of [`MadView`] leaves at their defaults.
///
/// It shows the headers and the attribute field by field, every record of a table, and the details
/// of a trap. What it does not know appears in hexadecimal, and a MAD that is cut short prints as
/// far as it goes. No bytes can make it panic or write a control character, and it never allocates.
/// The text is for people, so any release may improve it. It has no line break at the end.
///
/// ```
/// use ib_mad_types::class::{Class, Subn};
/// use ib_mad_types::smp::{PortInfoWire, PortState};
/// use ib_mad_types::{ManagementKey, Printer};
///
/// let info = PortInfoWire::default()
///     .with_m_key(ManagementKey(0xc0ffee))
///     .with_port_state(PortState::ARMED);
/// let request = Subn::set(&info).with_modifier(3);
/// let mad = request.view();
///
/// assert!(mad.summary().to_string().starts_with("Subn Set(PortInfo) tid="));
/// assert!(mad.to_string().contains("Armed"));
/// assert!(!mad.to_string().contains("c0ffee"));
///
/// let frank = Printer::new().with_secrets(true);
/// assert!(frank.listing(mad).to_string().contains("c0ffee"));
/// ```
///
/// To print a layout that is in no MAD, `ib-layout`'s [`Listing`](ib_layout::Listing) is enough.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Printer<'a> {
    registry: Registry<'a>,
    show_secrets: bool,
    color: bool,
    omits_record_count: bool,
    upper_protocol: Option<UpperProtocol>,
}

impl<'a> Printer<'a> {
    /// A printer of the built-in attributes, which hides keys and uses no colour.
    pub const fn new() -> Self {
        Self {
            registry: Registry::BUILTIN,
            show_secrets: false,
            color: false,
            omits_record_count: false,
            upper_protocol: None,
        }
    }

    /// Finds attributes and traps in `registry`, which may have your own.
    pub const fn with_registry(self, registry: Registry<'a>) -> Self {
        Self { registry, ..self }
    }

    /// Whether to print M_Keys and other secrets. The default is `<hidden>` for all but zero.
    pub const fn with_secrets(self, show_secrets: bool) -> Self {
        Self {
            show_secrets,
            ..self
        }
    }

    /// Whether a listing uses ANSI colours and weights. The default is not to.
    pub const fn with_color(self, color: bool) -> Self {
        Self { color, ..self }
    }

    /// Whether the summary of a table says how many records it has, and whether the last is cut
    /// short. The default is to. Turn it off if you have kept only the table's start.
    pub const fn with_record_count(self, counts_records: bool) -> Self {
        Self {
            omits_record_count: !counts_records,
            ..self
        }
    }

    /// Reads the private data of a REP or REJ as that of `protocol`, which is the
    /// [`upper_protocol`](crate::cm::ReqWire::upper_protocol) of the REQ that it answers. By default
    /// only data that says what it is gets read. Other MADs print the same either way.
    pub const fn with_upper_protocol(self, protocol: Option<UpperProtocol>) -> Self {
        Self {
            upper_protocol: protocol,
            ..self
        }
    }

    /// Every field of a MAD, a line each.
    pub fn listing(self, mad: MadView<'a>) -> impl Display + 'a {
        FromFn(move |f| {
            let message = Message::new(self, mad);
            TextWriter::run(f, self.color, |writer| {
                writer.heading(&FromFn(|f| message.write_heading(f)));
                message.walk(writer);
                if let Some(private) = message.private() {
                    private.walk(writer);
                }
            })
        })
    }

    /// One line for a log: the class, method and attribute, then `name=value` for what tells this
    /// MAD from others.
    pub fn summary(self, mad: MadView<'a>) -> impl Display + 'a {
        FromFn(move |f| pad(f, |f| Message::new(self, mad).write_summary(f)))
    }

    /// Every field of bytes that have no MAD header. Unlike a [`Listing`](ib_layout::Listing), it has
    /// the remarks that an attribute gets, such as durations and IP addresses.
    pub fn layout(self, schema: &'static Schema, bytes: &'a [u8]) -> impl Display + 'a {
        FromFn(move |f| {
            TextWriter::run(f, self.color, |writer| {
                self.walk_layout(schema, bytes, writer);
                if let Some(private) = Private::find(self, schema, bytes) {
                    private.walk(writer);
                }
            })
        })
    }

    /// Tells `report` what [`layout`](Self::layout) would print.
    fn walk_layout(self, schema: &'static Schema, bytes: &[u8], report: &mut dyn Report) {
        let layout = LayoutView::new(schema, bytes, 0);
        let readings = Readings::without_mad(self.registry, &layout);
        let show_secrets = self.show_secrets;
        let walk = &mut Walk {
            report,
            show_secrets,
        };
        body::attribute(walk, "".into(), &layout, &readings);
    }
}

impl<'a> MadView<'a> {
    /// One line for a log, such as `SubnDirected Get(PortInfo) tid=0x2a path=0,1,3 port=2`.
    ///
    /// [`Printer::summary`] has the options.
    pub fn summary(&self) -> impl Display + use<'a> {
        Printer::new().summary(*self)
    }
}

/// Every field, a line each, with keys hidden. [`Printer`] has the options.
impl Display for MadView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printer::new().listing(*self).fmt(f)
    }
}

/// A MAD that is being printed.
struct Message<'a> {
    printer: Printer<'a>,
    mad: MadView<'a>,
    entry: Option<&'a Entry>,
}

impl<'a> Message<'a> {
    fn new(printer: Printer<'a>, mad: MadView<'a>) -> Self {
        let entry = printer.registry.attribute(&mad);
        Self {
            printer,
            mad,
            entry,
        }
    }

    fn schema(&self) -> Option<&'static Schema> {
        self.entry?.schema()
    }

    /// The byte at which the attribute starts.
    fn data_offset(&self) -> usize {
        let class = self.mad.mgmt_class();
        if keys::precedes_data(&self.mad, self.entry) {
            return keys::key_bytes(class).end;
        }
        self.entry
            .map_or(class.data_offset(), |entry| entry.data_offset(class))
    }

    fn walk(&self, report: &mut dyn Report) {
        let show_secrets = self.printer.show_secrets;
        let walk = &mut Walk {
            report,
            show_secrets,
        };
        self.walk_header(walk);
        self.walk_body(walk);
        self.walk_trailer(walk);
    }
}
