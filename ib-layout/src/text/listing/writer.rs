//! The report that is written as text.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use super::page::{BLOCK, Page, Style};
use super::report::{ALL_ZERO, Elements, Form, Group, Name, Report, Unnamed, Value, is_zero};
use super::rows::{BYTES_IN_A_ROW, rows, write_hex_row};
use crate::schema::{FieldKind, Schema};
use crate::text::value::{Members, Notation};
use crate::text::{HIDDEN, Length, SEPARATOR, ValueText};

const INDENT: usize = 2;

/// The least space between a name and its value.
const GAP: usize = 2;

/// Values start no further left than this, so that most sections agree.
const LEAST_MARGIN: usize = 24;

/// The column at which a set goes on in a new line.
const LINE_WIDTH: usize = 100;

/// The columns that a row of values may fill.
const ROW_WIDTH: usize = 64;
const MOST_VALUES_IN_A_ROW: usize = 16;

/// Writes lines of names and values.
pub struct TextWriter<'a> {
    page: Page<'a>,
    is_empty: bool,
    indent: usize,
    /// The column at which values start.
    margin: usize,
    /// While an element is being written on one line, whether that line has a value yet.
    row: Option<bool>,
}

impl<'a> TextWriter<'a> {
    /// Writes to `out` all that `fill` reports.
    pub fn run(out: &'a mut dyn Write, color: bool, fill: impl FnOnce(&mut Self)) -> fmt::Result {
        let page = Page::new(out, color);
        let mut writer = Self {
            page,
            is_empty: true,
            indent: 0,
            margin: 0,
            row: None,
        };
        fill(&mut writer);
        writer.page.flush()
    }

    /// Writes a line under which all the rest is indented.
    pub fn heading(&mut self, text: &dyn Display) {
        self.start_line();
        self.page.styled(Style::Heading, |page| page.display(text));
        self.indent += INDENT;
    }

    fn start_line(&mut self) {
        if !core::mem::take(&mut self.is_empty) {
            self.page.break_line();
        }
        self.page.spaces(self.indent);
    }

    /// Writes a name, and leaves the page where its value belongs.
    #[inline(never)]
    fn start_entry(&mut self, write_name: impl FnOnce(&mut Page<'a>)) {
        match self.row {
            None => self.start_line(),
            Some(true) => self.page.text(" "),
            Some(false) => self.row = Some(true),
        }
        write_name(&mut self.page);
        let padding = self.margin.saturating_sub(self.page.column());
        match self.row {
            None => self.page.spaces(padding.max(GAP)),
            Some(_) => self.page.text("="),
        }
    }

    /// Like `start_entry`, with a shortcut for a plain name on a line of its own.
    #[inline(always)]
    fn start_field(&mut self, name: &Name<'_>) {
        let is_plain = name.index.is_none() && self.row.is_none() && !self.is_empty;
        if is_plain && (self.indent + name.base.len() + GAP..BLOCK).contains(&self.margin) {
            self.page.entry(self.indent, name.base, self.margin);
        } else {
            self.start_entry(|page| write_name(page, name.base, name.indexes()));
        }
    }

    /// Writes what `Display` would, and says whether that was words in place of a number.
    #[inline(always)]
    fn declared(&mut self, value: &ValueText) -> bool {
        let (page, notation) = (&mut self.page, value.notation());
        let is_named = matches!(notation, Notation::Label(_) | Notation::Flags)
            || matches!(notation, Notation::Own(_)) && !value.schema.names.is_empty();
        match notation {
            Notation::Own(_) if is_named => page.styled(Style::Label, |page| page.escaped(value)),
            Notation::Own(_) => page.escaped(value),
            Notation::Decimal => page.decimal(value.raw),
            Notation::Hex => page.hex(value.pattern(), value.bits),
            Notation::Word(word) => page.text(word),
            Notation::Label(label) => page.styled(Style::Label, |page| page.text(label)),
            Notation::Flags => self.set(&|each| value.flags(each)),
            Notation::Signed | Notation::Ipv4 | Notation::Ipv6 | Notation::Float(_) => {
                page.display(value)
            }
        }
        is_named
    }

    /// Writes a value in any form but its declared one, which most have.
    #[inline(never)]
    fn reworded(&mut self, Value { name, form, .. }: &Value<'_>) {
        if let Form::Hex(bytes) = form {
            for (row, is_zero) in byte_rows(bytes) {
                let indexes = (row.len() != bytes.len()).then_some(row.clone());
                self.start_entry(|page| write_name(page, name.base, indexes));
                match is_zero {
                    true => self.faint(ALL_ZERO),
                    false => write_hex_row(&mut self.page, &bytes[row]),
                }
            }
            return;
        }
        self.start_field(name);
        match form {
            Form::Named(words, _) => self.page.styled(Style::Label, |page| page.display(*words)),
            Form::Set(members, _) => self.set(*members),
            Form::Remarked(value, remark) => {
                self.declared(value);
                self.remark(|page| page.display(*remark));
            }
            Form::Text(text) => self.page.display(&format_args!("{text:?}")),
            Form::Hidden => self.faint(HIDDEN),
            _ => self.page.display(form),
        }
        if let Form::Named(_, value) | Form::Set(_, value) = form {
            self.number(value);
        }
    }

    fn set(&mut self, members: &Members<'_>) {
        let margin = self.margin;
        self.page
            .styled(Style::Label, |page| write_set(page, margin, members));
    }

    /// Follows a value with text in parentheses, unless it shares its line.
    fn remark(&mut self, write: impl FnOnce(&mut Page<'a>)) {
        if self.row.is_none() {
            self.page.styled(Style::Faint, |page| {
                page.text(" (");
                write(page);
                page.text(")");
            });
        }
    }

    /// Follows words with the number that they stand for.
    fn number(&mut self, value: &ValueText) {
        self.remark(|page| match value.schema {
            schema if value.hex || schema.flags => page.hex(value.pattern(), value.bits),
            schema if schema.is_signed() => page.display(&(value.raw as i128)),
            _ => page.decimal(value.raw),
        });
    }

    fn faint(&mut self, text: &str) {
        self.page.styled(Style::Faint, |page| page.text(text));
    }

    /// Makes room for the names of a layout whose fields are about to be written.
    fn fit(&mut self, schema: Option<&Schema>, least: usize) {
        self.margin = least.max(self.indent + INDENT + schema.map_or(0, name_width) + GAP);
    }
}

impl Report for TextWriter<'_> {
    fn open(&mut self, name: Name<'_>, group: Group<'_>) {
        match group {
            Group::Section(title, schema) => {
                self.start_line();
                self.page
                    .styled(Style::Title, |page| write_name(page, title, name.indexes()));
                self.fit(schema, LEAST_MARGIN);
            }
            Group::Nested => {
                self.start_line();
                write_name(&mut self.page, name.base, name.indexes());
            }
            Group::Reading(schema) => {
                self.start_field(&name);
                self.page
                    .styled(Style::Title, |page| page.text(schema.name));
                self.fit(Some(schema), self.margin);
            }
            Group::Row => {
                self.start_field(&name);
                self.row = Some(false);
            }
        }
        self.indent += INDENT;
    }

    fn close(&mut self) {
        self.row = None;
        self.indent = self.indent.saturating_sub(INDENT);
    }

    fn value(&mut self, value: &Value<'_>) {
        let Form::Declared(text) = &value.form else {
            return self.reworded(value);
        };
        self.start_field(&value.name);
        if self.declared(text) {
            self.number(text);
        }
    }

    fn elements(&mut self, elements: &Elements<'_>) {
        let (count, raw) = (elements.count, |index| elements.raw(index));
        // Hidden values do not fold, since that would tell that they are equal.
        let can_fold = |raw| raw == 0 || !elements.text.hidden;
        // Most tables end in a long run, from `tail` on, which is read only once.
        let last = raw(count.saturating_sub(1));
        let unlike_last = (0..elements.before_filler()).rfind(|&index| raw(index) != last);
        let tail = if can_fold(last) {
            unlike_last.map_or(0, |index| index + 1)
        } else {
            count
        };
        let run = |start| match raw(start) {
            _ if start >= tail => count - start,
            first if can_fold(first) => (start..tail).take_while(|&at| raw(at) == first).count(),
            _ => 1,
        };
        let widths = (0..count.min(tail + 1)).map(|index| width(&elements.text(index)));
        let widest = widths.max().unwrap_or(0);
        let fitting = (ROW_WIDTH / (widest + 1)).clamp(1, MOST_VALUES_IN_A_ROW);
        for (row, is_folded) in rows(count, 1 << fitting.ilog2(), run) {
            self.start_entry(|page| write_name(page, elements.spot.field.name, Some(row.clone())));
            if is_folded {
                self.faint("all ");
                self.declared(&elements.text(row.start));
                continue;
            }
            for (place, value) in row.map(|index| elements.text(index)).enumerate() {
                match widest.saturating_sub(width(&value)) + place.min(1) {
                    0 => {}
                    1 => self.page.text(" "),
                    padding => self.page.spaces(padding),
                }
                self.declared(&value);
            }
        }
    }

    fn fold_zeros(&mut self, name: &str, indexes: Option<Range<usize>>) -> bool {
        self.start_entry(|page| write_name(page, name, indexes));
        self.faint(ALL_ZERO);
        true
    }

    fn derived(&mut self, name: &str, form: &Form<'_>) {
        self.start_field(&name.into());
        match form {
            Form::Declared(value) if matches!(value.notation(), Notation::Flags) => {
                write_set(&mut self.page, self.margin, &|each| value.flags(each));
            }
            _ => self.page.escaped(form),
        }
    }

    fn unnamed(&mut self, unnamed: &Unnamed<'_>) {
        let label = |page: &mut Page<'_>, start: usize| {
            page.styled(Style::Faint, |page| {
                page.text(unnamed.kind);
                page.text("@");
                page.decimal((unnamed.offset + start) as u128);
            });
        };
        if unnamed.hidden {
            self.start_entry(|page| label(page, 0));
            return self.faint(HIDDEN);
        }
        // Each row has its offset, so rows of zeros can be left out.
        for (row, _) in byte_rows(unnamed.bytes).filter(|(_, is_zero)| !is_zero) {
            self.start_entry(|page| label(page, row.start));
            write_hex_row(&mut self.page, &unnamed.bytes[row]);
        }
    }

    fn note(&mut self, text: &dyn Display) {
        self.start_line();
        self.page.styled(Style::Warning, |page| {
            page.display(&format_args!("! {text}"))
        });
    }
}

/// Writes `name`, `name[3]` or `name[3-5]`.
fn write_name(page: &mut Page<'_>, name: &str, indexes: Option<Range<usize>>) {
    page.text(name);
    if let Some(indexes) = indexes {
        page.text("[");
        page.decimal(indexes.start as u128);
        if indexes.len() > 1 {
            page.text("-");
            page.decimal(indexes.end as u128 - 1);
        }
        page.text("]");
    }
}

/// Writes a set, and goes on at `margin` in a new line where the next name would not fit.
fn write_set(page: &mut Page<'_>, margin: usize, members: &Members<'_>) {
    let mut separator = "";
    // Writing to a page cannot fail: it keeps any error for `flush`.
    let _ = members(&mut |name, suffix| {
        let separator = core::mem::replace(&mut separator, SEPARATOR);
        if separator.is_empty() || page.column() + separator.len() + name.len() <= LINE_WIDTH {
            page.text(separator);
        } else {
            page.text(SEPARATOR.trim_end());
            page.break_line();
            page.spaces(margin);
        }
        page.text(name);
        suffix.map_or(Ok(()), |suffix| page.write_fmt(suffix))
    });
}

/// The rows of a byte array, in which only zeros fold.
fn byte_rows(bytes: &[u8]) -> impl Iterator<Item = (Range<usize>, bool)> {
    rows(bytes.len(), BYTES_IN_A_ROW, |start| {
        let rest = bytes[start..].chunks(BYTES_IN_A_ROW);
        rest.take_while(|row| is_zero(row)).map(<[u8]>::len).sum()
    })
}

/// How many columns `value` takes.
#[inline(always)]
fn width(value: &ValueText) -> usize {
    match value.notation() {
        Notation::Decimal if value.raw < 10 => 1,
        Notation::Decimal => value.raw.ilog10() as usize + 1,
        Notation::Hex => "0x".len() + value.bits.div_ceil(4),
        _ => {
            let mut length = Length(0);
            let _ = write!(length, "{value}");
            length.0
        }
    }
}

/// The width of the longest name in a layout, with its indexes and indentation.
fn name_width(schema: &Schema) -> usize {
    let widths = schema.members.iter().map(|field| {
        let mut width = field.name.len();
        if let Some(count @ 1..) = field.count.filter(|_| !field.text) {
            width += "[-]".len() + 2 * (count.ilog10() as usize + 1);
        }
        match field.kind {
            FieldKind::Layout(inner) => width.max(INDENT + name_width(inner)),
            _ => width,
        }
    });
    widths.max().unwrap_or(0)
}
