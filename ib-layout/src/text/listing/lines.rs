//! The sink that writes a listing as text.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use super::item::{ALL_ZERO, Elements, Form, Group, Name, Shape, Sink, Unnamed, Value};
use super::page::{Page, Style};
use super::rows::Label;
use crate::ValueText;
use crate::schema::{FieldKind, Schema};
use crate::text::HIDDEN;

const INDENT: usize = 2;

/// The least space between a name and its value.
const GAP: usize = 2;

/// Values start no further left than this, so that most sections agree.
const LEAST_MARGIN: usize = 24;

/// Writes lines of names and values. Call [`finish`](Self::finish) after the walk.
pub struct Lines<'a> {
    pub(super) page: Page<'a>,
    is_empty: bool,
    indent: usize,
    /// While an element is being written on one line, whether that line has a value yet.
    row: Option<bool>,
}

impl<'a> Lines<'a> {
    #[inline]
    pub fn new(out: &'a mut dyn Write, color: bool) -> Self {
        Self {
            page: Page::new(out, color),
            is_empty: true,
            indent: 0,
            row: None,
        }
    }

    /// Writes a line under which all the rest is indented.
    pub fn heading(&mut self, text: &dyn Display) {
        self.start_line();
        self.page.styled(Style::Heading, |page| page.display(text));
        self.indent += INDENT;
    }

    pub fn finish(&mut self) -> fmt::Result {
        self.page.flush()
    }

    #[inline]
    fn start_line(&mut self) {
        if !core::mem::take(&mut self.is_empty) {
            self.page.break_line();
        }
        self.page.spaces(self.indent);
    }

    /// Writes a name, and leaves the page where its value belongs.
    #[inline]
    pub(super) fn start_entry(&mut self, write_name: impl FnOnce(&mut Page<'a>)) {
        match self
            .row
            .as_mut()
            .map(|begun| core::mem::replace(begun, true))
        {
            None => self.start_line(),
            Some(true) => self.page.ascii(b' '),
            Some(false) => {}
        }
        write_name(&mut self.page);
        if self.row.is_some() {
            self.page.ascii(b'=');
        } else {
            let padding = self.page.margin.saturating_sub(self.page.column());
            self.page.spaces(padding.max(GAP));
        }
    }

    /// The same for a field, of which most have a plain name on a line of their own.
    #[inline(always)]
    fn start_field(&mut self, name: &Name<'_>) {
        let is_plain = name.index.is_none() && self.row.is_none() && !self.is_empty;
        if !(is_plain && self.page.try_entry(self.indent, name.base, GAP)) {
            self.start_any_field(name);
        }
    }

    #[inline(never)]
    fn start_any_field(&mut self, name: &Name<'_>) {
        self.start_entry(|page| page.name(*name));
    }

    /// Writes a value in any form but its declared one.
    #[inline(never)]
    fn reading(&mut self, Value { name, form, .. }: &Value<'_>) {
        if let Form::Hex(bytes) = form {
            return self.hex_rows(Label::Indexed(name.base), bytes);
        }
        self.start_field(name);
        match form {
            Form::Named(words, value) => {
                self.page.styled(Style::Label, |page| page.display(*words));
                self.number(value);
            }
            Form::Remarked(value, remark) => {
                self.page.value(value);
                self.remark(|page| page.display(*remark));
            }
            Form::Text(text) => self.page.display(&format_args!("{text:?}")),
            Form::Hidden => self.faint(HIDDEN),
            _ => self.page.display(form),
        }
    }

    #[inline(always)]
    fn remark(&mut self, write: impl FnOnce(&mut Page<'a>)) {
        if self.row.is_none() {
            self.page.styled(Style::Faint, |page| {
                page.text(" (");
                write(page);
                page.ascii(b')');
            });
        }
    }

    /// Follows words with the number that they stand for.
    #[inline(never)]
    fn number(&mut self, value: &ValueText) {
        self.remark(|page| {
            if value.hex || value.schema.flags {
                page.hex(value);
            } else if value.schema.is_signed() {
                page.display(&(value.raw as i128));
            } else {
                page.decimal(value.raw);
            }
        });
    }

    pub(super) fn faint(&mut self, text: &str) {
        self.page.styled(Style::Faint, |page| page.text(text));
    }

    /// Makes room for the names of a layout whose fields are about to be written.
    fn fit(&mut self, schema: Option<&Schema>, least: usize) {
        let names = schema.map_or(0, name_width);
        self.page.margin = least.max(self.indent + INDENT + names + GAP);
    }
}

impl Sink for Lines<'_> {
    fn open(&mut self, group: &Group<'_>) {
        let name = group.name;
        match group.shape {
            Shape::Section(title) => {
                self.start_line();
                let title = Name {
                    base: title,
                    ..name
                };
                self.page.styled(Style::Title, |page| page.name(title));
                self.fit(group.schema, LEAST_MARGIN);
            }
            Shape::Nested => {
                self.start_line();
                self.page.name(name);
            }
            Shape::Reading(title) => {
                self.start_entry(|page| page.name(name));
                self.page.styled(Style::Title, |page| page.text(title));
                self.fit(group.schema, self.page.margin);
            }
            Shape::Row => {
                self.start_entry(|page| page.name(name));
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
            return self.reading(value);
        };
        self.start_field(&value.name);
        if self.page.value(text) {
            self.number(text);
        }
    }

    fn elements(&mut self, elements: &Elements<'_>) {
        self.value_rows(elements);
    }

    fn fold_zeros(&mut self, name: &str, indexes: Option<Range<usize>>) -> bool {
        self.start_entry(|page| match indexes {
            Some(indexes) => page.label(Label::Indexed(name), indexes),
            None => page.text(name),
        });
        self.faint(ALL_ZERO);
        true
    }

    fn derived(&mut self, name: &str, text: &dyn Display) {
        self.start_entry(|page| page.text(name));
        self.page.foreign(text);
    }

    fn unnamed(&mut self, unnamed: &Unnamed<'_>) {
        let label = Label::At(unnamed.kind, unnamed.offset);
        if unnamed.hidden {
            self.start_entry(|page| page.label(label, 0..unnamed.bytes.len()));
            self.faint(HIDDEN);
        } else {
            self.hex_rows(label, unnamed.bytes);
        }
    }

    fn note(&mut self, text: &dyn Display) {
        self.start_line();
        self.page.styled(Style::Warning, |page| {
            page.text("! ");
            page.display(text);
        });
    }
}

impl Page<'_> {
    #[inline]
    fn name(&mut self, name: Name<'_>) {
        self.text(name.base);
        if let Some(index) = name.index {
            self.ascii(b'[');
            self.decimal(index as u128);
            self.ascii(b']');
        }
    }
}

/// The width of the longest name in a layout, with its indexes and indentation.
fn name_width(schema: &Schema) -> usize {
    let mut widest = 0;
    for field in schema.members {
        let mut width = field.name.len();
        if let Some(count @ 1..) = field.count.filter(|_| !field.text) {
            width += "[-]".len() + 2 * (count.ilog10() as usize + 1);
        }
        if let FieldKind::Layout(inner) = field.kind {
            width = width.max(INDENT + name_width(inner));
        }
        widest = widest.max(width);
    }
    widest
}
