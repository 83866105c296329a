//! Standard output, messages and the exit status.

use std::borrow::Cow;
use std::fmt::{Display, Write as _};
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Result;
use ib_layout::schema::Schema;
use ib_mad_types::__programs::{Printable, prints, wants_color};
use ib_mad_types::{Entry, MadJson, MadView, Printer, Registry};
use serde::Serialize;

use crate::args::OutputArgs;

const BUFFER_SIZE: usize = 1 << 16;

/// The exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Complete = 0,
    /// Something was refused, or gave no answer.
    Incomplete = 1,
    /// The same as clap gives for a wrong command line.
    Failed = 2,
}

pub(crate) struct Output {
    pub(crate) out: BufWriter<Printable<StdoutLock<'static>>>,
    pub(crate) is_json: bool,
    pub(crate) shows_keys: bool,
    hides_keys: bool,
    color: bool,
}

impl Output {
    pub(crate) fn new(args: &OutputArgs) -> Self {
        let (out, is_json) = (io::stdout().lock(), args.json);
        Self {
            out: BufWriter::with_capacity(BUFFER_SIZE, Printable { out, is_json }),
            is_json,
            shows_keys: args.show_keys && !args.hide_keys,
            hides_keys: args.hide_keys,
            color: wants_color(Some(&args.color)),
        }
    }

    /// Prints a MAD as maddump does. If `chosen` fits it and is not the default for its id, that is its layout.
    pub(crate) fn mad(&mut self, bytes: &[u8], chosen: Option<&Entry>) -> Result<()> {
        let mad = MadView::parse(bytes)?;
        let mut shapes = Vec::from_iter(Registry::BUILTIN.shapes(&mad).map(Entry::name));
        let rank = chosen.and_then(|entry| shapes.iter().position(|&name| name == entry.name()));
        let rank = rank.filter(|&rank| rank > 0);
        let entries = Vec::from_iter(rank.and(chosen.copied()));
        let registry = Registry::BUILTIN;
        let printer = self.printer().with_registry(registry.with(&entries));
        match (self.is_json, rank) {
            (false, _) => writeln!(self.out, "{}", printer.listing(mad))?,
            (true, None) => self.mad_json(printer.json(mad))?,
            (true, Some(rank)) => {
                shapes.remove(rank);
                self.mad_json(printer.json(mad).with_chosen_shape(&shapes))?;
            }
        }
        Ok(())
    }

    /// Prints bytes that no one MAD holds, as `maddump --as` does.
    pub(crate) fn layout(&mut self, schema: &'static Schema, bytes: &[u8]) -> io::Result<()> {
        let printer = self.printer();
        match self.is_json {
            true => self.mad_json(printer.layout_json(schema, bytes)),
            false => writeln!(self.out, "{}", printer.layout(schema, bytes)),
        }
    }

    pub(crate) fn json(&mut self, object: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, object)?;
        self.out.write_all(b"\n")
    }

    /// Words that call for attention, in bold red if there is colour.
    pub(crate) fn alarm(&self, words: impl Display) -> String {
        match self.color {
            true => format!("\x1b[1;31m{words}\x1b[0m"),
            false => words.to_string(),
        }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn printer<'a>(&self) -> Printer<'a> {
        let printer = Printer::new().with_secrets(self.shows_keys);
        printer.with_color(self.color)
    }

    fn mad_json(&mut self, json: MadJson<'_>) -> io::Result<()> {
        match self.hides_keys {
            true => self.json(&json.without_secrets()),
            false => self.json(&json),
        }
    }
}

/// Writes a line to standard error, whose failure could be told to nobody.
pub(crate) fn say(message: impl Display) {
    let message = message.to_string();
    let _ = writeln!(io::stderr(), "madquery: {}", printable(message.as_bytes()));
}

/// The text, with an escape for each character that does not print and each byte that is not UTF-8.
pub(crate) fn printable(bytes: &[u8]) -> Cow<'_, str> {
    escaped(bytes, prints)
}

/// The same, where `keeps` picks the characters that stay.
pub(crate) fn escaped(bytes: &[u8], keeps: fn(char) -> bool) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) if text.chars().all(keeps) => return text.into(),
        _ => {}
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match keeps(character) {
                true => text.push(character),
                false => text.extend(character.escape_debug()),
            }
        }
        let _ = write!(text, "{}", chunk.invalid().escape_ascii());
    }
    text.into()
}

/// A count with its noun, as in `1 link` and `2 links`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
