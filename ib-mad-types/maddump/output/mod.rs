//! Writes MADs and layouts in the form that was asked for.

mod catalogue;
mod conversation;
mod conversation_json;
mod conversation_words;
mod json;
mod picked;
mod stats;
mod stats_json;
mod table;
mod time;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use ib_layout::Text;
use ib_layout::schema::Schema;
use ib_mad_types::__programs::Printable;
use ib_mad_types::cm::UpperProtocol;
use ib_mad_types::{Entry, MadJson, MadView, Printer, Registry};

use crate::input::{Address, Origin};
pub(crate) use picked::{Basis, PickedLayout};
use time::calendar_time;

const FAINT: &str = "\x1b[2m";
const RESET: &str = "\x1b[0m";

/// As much as a pipe takes at once.
const BUFFER_SIZE: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// A line for each field.
    Fields,
    /// A line for each MAD.
    Summary,
    Json,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub(crate) format: Format,
    pub(crate) show_keys: bool,
    /// Whether JSON's values lack keys, as text does by default.
    pub(crate) hide_keys: bool,
    pub(crate) color: bool,
}

pub(crate) struct Output<W: Write> {
    out: BufWriter<Printable<W>>,
    options: Options,
    printer: Printer<'static>,
    names_files: bool,
    is_empty: bool,
}

impl<W: Write> Output<W> {
    pub(crate) fn new(out: W, options: Options) -> Self {
        let is_json = options.format == Format::Json;
        Self {
            out: BufWriter::with_capacity(BUFFER_SIZE, Printable { out, is_json }),
            options,
            printer: Printer::new()
                .with_secrets(options.show_keys)
                .with_color(options.color),
            names_files: false,
            is_empty: true,
        }
    }

    /// Whether text says which file each MAD is from. JSON always does.
    pub(crate) fn name_files(&mut self, names_files: bool) {
        self.names_files = names_files;
    }

    /// Says how to read the private data of the next REP or REJ.
    pub(crate) fn set_upper_protocol(&mut self, protocol: Option<UpperProtocol>) {
        self.printer = self.printer.with_upper_protocol(protocol);
    }

    pub(crate) fn mad(
        &mut self,
        origin: &Origin<'_>,
        mad: MadView<'_>,
        shape: Option<&PickedLayout>,
    ) -> io::Result<()> {
        if let Some(shape) = shape.filter(|shape| shape.basis != Basis::Content) {
            return self.mad_in_shape(origin, mad, shape);
        }
        match self.options.format {
            Format::Fields => self.block(origin, &self.printer.listing(mad)),
            Format::Summary => self.line(origin, &self.printer.summary(mad)),
            Format::Json => self.object(origin, self.printer.json(mad)),
        }
    }

    /// Writes a MAD that does not itself tell its layout, and says how that was picked.
    fn mad_in_shape(
        &mut self,
        origin: &Origin<'_>,
        mad: MadView<'_>,
        shape: &PickedLayout,
    ) -> io::Result<()> {
        let registry = Registry::BUILTIN.with(std::slice::from_ref(shape.entry));
        let printer = self.printer.with_registry(registry);
        match self.options.format {
            Format::Fields => {
                let listing = printer.listing(mad);
                self.block(origin, &format_args!("{listing}\n! {shape}"))
            }
            Format::Summary if shape.basis == Basis::Assumed => self.line(
                origin,
                &format_args!("{} shape=assumed", printer.summary(mad)),
            ),
            Format::Summary => self.line(origin, &printer.summary(mad)),
            Format::Json => {
                let (plain, others) = (printer.json(mad), Vec::from_iter(shape.alternatives()));
                let decode = match shape.basis {
                    Basis::Content => plain,
                    Basis::FecMode => plain.with_fec_mode_shape(&others),
                    Basis::Chosen => plain.with_chosen_shape(&others),
                    Basis::Assumed => plain.with_assumed_shape(&others),
                };
                self.object(origin, decode)
            }
        }
    }

    /// Writes bytes that have no MAD header.
    pub(crate) fn layout(
        &mut self,
        origin: &Origin<'_>,
        schema: &'static Schema,
        bytes: &[u8],
    ) -> io::Result<()> {
        match self.options.format {
            Format::Fields => self.block(origin, &self.printer.layout(schema, bytes)),
            Format::Summary => self.line(
                origin,
                &format_args!("{} bytes={}", schema.name(), bytes.len()),
            ),
            Format::Json => self.object(origin, self.printer.layout_json(schema, bytes)),
        }
    }

    /// Describes one layout, or lists them all.
    pub(crate) fn catalogue(&mut self, only: Option<&Entry>) -> io::Result<()> {
        let entries =
            only.map_or_else(|| catalogue::sorted(Registry::BUILTIN), |entry| vec![entry]);
        match (self.options.format, only) {
            (Format::Json, _) => entries
                .into_iter()
                .try_for_each(|entry| json::write_line(&mut self.out, &json::Layout(entry))),
            (_, Some(entry)) => catalogue::describe(&mut self.out, entry),
            (_, None) => catalogue::list(&mut self.out, &entries),
        }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn object(&mut self, origin: &Origin<'_>, mut decode: MadJson<'_>) -> io::Result<()> {
        if self.options.hide_keys {
            decode = decode.without_secrets();
        }
        json::write_decode(&mut self.out, origin, |object| {
            decode.serialize_entries(object)
        })
    }

    fn block(&mut self, origin: &Origin<'_>, listing: &dyn Display) -> io::Result<()> {
        if !std::mem::take(&mut self.is_empty) {
            self.out.write_all(b"\n")?;
        }
        self.origin(origin)?;
        writeln!(self.out, "\n{listing}")
    }

    fn line(&mut self, origin: &Origin<'_>, summary: &dyn Display) -> io::Result<()> {
        self.origin(origin)?;
        writeln!(self.out, "  {summary}")
    }

    fn origin(&mut self, origin: &Origin<'_>) -> io::Result<()> {
        if self.options.color {
            self.text(FAINT)?;
        }
        if let Some(file) = origin.file.filter(|_| self.names_files) {
            write!(self.out, "{}: ", Text::new(file.as_bytes()))?;
        }
        write!(self.out, "{}", origin.place)?;
        if let Some(time) = origin.time.and_then(calendar_time) {
            write!(self.out, "  {}", humantime::format_rfc3339_micros(time))?;
        }
        if let Some((source, destination)) = origin.route {
            self.text("  ")?;
            self.address(source)?;
            self.text(" -> ")?;
            self.address(destination)?;
        }
        match origin.segments {
            Some(1) => self.text("  1 segment")?,
            Some(segments) => write!(self.out, "  {segments} segments")?,
            None => {}
        }
        self.text(if self.options.color { RESET } else { "" })
    }

    #[inline]
    fn address(&mut self, address: Address) -> io::Result<()> {
        match address {
            Address::Lid(lid) => {
                self.text("LID ")?;
                self.text(itoa::Buffer::new().format(lid.0))
            }
            Address::Gid(gid) => write!(self.out, "{gid}"),
            Address::Ip(ip) => write!(self.out, "{ip}"),
        }
    }

    #[inline]
    fn text(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }
}
