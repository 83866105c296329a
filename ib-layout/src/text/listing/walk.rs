//! Turns what the cursor finds in a layout into a report, in text or in any other form.

use core::ops::Range;

use super::report::{Elements, Form, Group, Name, Report, Unnamed, Value, is_zero};
use super::rows::BYTES_IN_A_ROW;
use super::view::LayoutView;
use crate::schema::cursor::{Piece, Spot};
use crate::schema::{Field, FieldKind, Schema, Shown};
use crate::text::FromFn;
use crate::{Text, ValueText};

/// An element with more fields than this takes a line for each.
const MOST_FIELDS_IN_A_ROW: usize = 5;

/// Adds what a schema cannot say. A hook never sees a value that is hidden. `()` adds nothing.
pub trait Hooks {
    /// Reports a byte array or a single value.
    fn value(&self, walk: &mut Walk<'_>, _layout: &LayoutView<'_>, value: &Value<'_>) {
        walk.report.value(value);
    }

    /// May report an overlay, or a nested layout that is not in an array, and says whether it did.
    fn nested(&self, _walk: &mut Walk<'_>, _name: &str, _layout: &LayoutView<'_>) -> bool {
        false
    }

    /// Whether bits that would appear in hexadecimal may hold a secret that no field declares.
    fn hides(&self, layout: &LayoutView<'_>, bits: &Range<usize>) -> bool {
        layout.scope.may_hold_secret(bits)
    }
}

impl Hooks for () {}

/// Goes through layouts and reports what is in them.
pub struct Walk<'a> {
    pub report: &'a mut dyn Report,
    pub show_secrets: bool,
}

impl Walk<'_> {
    /// Reports a layout as a group, with a note if it is cut short and any bytes that follow it.
    pub fn whole(
        &mut self,
        name: Name<'_>,
        group: Group<'_>,
        layout: &LayoutView<'_>,
        hooks: &dyn Hooks,
    ) {
        self.report.open(name, group);
        self.fields(layout, hooks);
        self.end(layout, layout.schema.size, || false);
        self.report.close();
    }

    /// Reports that a layout lacks some of its `size` bytes, or that others follow them.
    pub fn end(&mut self, layout: &LayoutView<'_>, size: usize, is_secret: impl FnOnce() -> bool) {
        let (name, len) = (layout.schema.name, layout.bytes.len());
        match layout.bytes.get(size..) {
            Some(rest) => self.unnamed("unused", layout.offset + size, rest, is_secret),
            None => self
                .report
                .note(&format_args!("{name} is cut short: {len} of {size} bytes")),
        }
    }

    /// Reports a layout's fields, reserved ranges and joins, as far as its bytes go.
    pub fn fields(&mut self, layout: &LayoutView<'_>, hooks: &dyn Hooks) {
        self.fields_in(layout, 0..layout.schema.size * 8, hooks);
        for join in layout.scope.joins() {
            if let Some(text) = join
                .read(layout.bytes)
                .and_then(|raw| self.text(&join, raw))
            {
                self.report.derived(join.field.name, &Form::Declared(text));
            }
        }
    }

    /// Reports the fields that start in a range of bits, and its other bits as reserved.
    pub fn fields_in(&mut self, layout: &LayoutView<'_>, bits: Range<usize>, hooks: &dyn Hooks) {
        if layout.scope.has_tagged_overlays() {
            return self.tagged_fields_in(layout, bits, hooks);
        }
        for piece in layout.scope.pieces() {
            let other = match piece {
                Piece::Field(spot) if spot.field.offset >= bits.end => break,
                Piece::Field(spot) if spot.field.offset >= bits.start => {
                    match spot.read_plain(layout.bytes) {
                        Some(text) => hooks.value(self, layout, &Value::at(layout, &spot, text)),
                        None => self.field(layout, spot.field, hooks),
                    }
                    continue;
                }
                Piece::Field(spot) => spot.field.offset..spot.field.end(),
                Piece::Reserved(reserved) => reserved,
            };
            let other = other.start.max(bits.start)..other.end.min(bits.end);
            if !other.is_empty() {
                self.raw_bits("reserved", layout, other, hooks);
            }
        }
    }

    /// The same for a layout with tagged overlays.
    #[inline(never)]
    fn tagged_fields_in(&mut self, layout: &LayoutView<'_>, bits: Range<usize>, hooks: &dyn Hooks) {
        let is_wanted = |spot: &Spot| bits.contains(&spot.field.offset);
        layout
            .scope
            .for_each_shown(layout.bytes, self.show_secrets, &mut |shown| {
                let (kind, other) = match shown {
                    Shown::Overlay(spot) if is_wanted(&spot) => {
                        return self.nested(layout, spot, hooks);
                    }
                    Shown::Piece(Piece::Field(spot)) if is_wanted(&spot) => {
                        return self.field(layout, spot.field, hooks);
                    }
                    Shown::Overlay(spot) | Shown::Piece(Piece::Field(spot)) => {
                        ("reserved", spot.field.offset..spot.field.end())
                    }
                    Shown::Piece(Piece::Reserved(reserved)) => ("reserved", reserved),
                    Shown::Unused(unused) => ("unused", unused),
                };
                let other = other.start.max(bits.start)..other.end.min(bits.end);
                if !other.is_empty() {
                    self.raw_bits(kind, layout, other, hooks);
                }
            });
    }

    /// Reports bytes that are in no field, unless they are all zero.
    pub fn unnamed(
        &mut self,
        kind: &'static str,
        offset: usize,
        bytes: &[u8],
        is_secret: impl FnOnce() -> bool,
    ) {
        if !is_zero(bytes) {
            let hidden = !self.show_secrets && is_secret();
            self.report.unnamed(&Unnamed {
                kind,
                offset,
                bytes,
                hidden,
            });
        }
    }

    /// The form of a byte array.
    pub fn hex<'b>(&self, bytes: &'b [u8], secret: bool) -> Form<'b> {
        match secret && !self.show_secrets && !is_zero(bytes) {
            true => Form::Hidden,
            false => Form::Hex(bytes),
        }
    }

    /// Calls `each` for `count` items, except for runs of blank ones that the report folds.
    pub fn folding(
        &mut self,
        name: &str,
        count: usize,
        is_blank: impl Fn(usize) -> bool,
        mut each: impl FnMut(&mut Self, usize),
    ) {
        let mut next = 0;
        while next < count {
            let blanks = (next..count).take_while(|&index| is_blank(index)).count();
            let run = next..next + blanks.max(1);
            next = run.end;
            if blanks < 2 || !self.report.fold_zeros(name, Some(run.clone())) {
                run.for_each(|index| each(self, index));
            }
        }
    }

    fn text(&self, spot: &Spot, raw: u128) -> Option<ValueText> {
        let mut text = spot.text(raw)?;
        text.hidden &= !self.show_secrets;
        Some(text)
    }

    fn value(&mut self, layout: &LayoutView<'_>, value: &Value<'_>, hooks: &dyn Hooks) {
        match value.form {
            Form::Hidden => self.report.value(value),
            _ => hooks.value(self, layout, value),
        }
    }

    /// Reports any field. Nearly all are plain values, which `fields_in` does faster.
    #[inline(never)]
    fn field(&mut self, layout: &LayoutView<'_>, field: &'static Field, hooks: &dyn Hooks) {
        let (spot, bits) = (layout.scope.spot(field), field.offset..field.end());
        match field.kind {
            FieldKind::Layout(schema) => self.layouts(layout, spot, schema, hooks),
            FieldKind::Bytes => match spot.bytes(layout.bytes) {
                Some(bytes) => {
                    let is_secret = spot.is_secret() || hooks.hides(layout, &bits);
                    let form = match self.hex(bytes, is_secret) {
                        Form::Hex(_) if field.text => Form::Text(Text::new(bytes)),
                        form => form,
                    };
                    let offset = layout.offset + bits.start / 8;
                    let value = Value::bytes(field.name.into(), offset, bytes, form);
                    self.value(layout, &value, hooks);
                }
                None => self.raw_bits("partial", layout, bits, hooks),
            },
            FieldKind::Value(_) if field.count.is_some() => self.elements(layout, spot, hooks),
            FieldKind::Value(_) => {
                let raw = spot.read_value(layout.bytes);
                match raw.and_then(|raw| self.text(&spot, raw)) {
                    Some(text) => self.value(layout, &Value::at(layout, &spot, text), hooks),
                    None => self.raw_bits("partial", layout, bits, hooks),
                }
            }
        }
        if field.fixed {
            self.note_unlike_fixed(layout, field);
        }
    }

    /// Reports an array of values.
    fn elements(&mut self, layout: &LayoutView<'_>, spot: Spot, hooks: &dyn Hooks) {
        let Some(text) = self.text(&spot, 0) else {
            return;
        };
        let last = spot
            .elements()
            .rposition(|one| one.bytes(layout.bytes).is_some());
        let count = last.map_or(0, |last| last + 1);
        self.report.elements(&Elements {
            layout,
            spot,
            text,
            count,
        });
        if let Some(start) = spot.field.element_offset(count) {
            self.raw_bits("partial", layout, start..spot.field.end(), hooks);
        }
    }

    #[cold]
    fn note_unlike_fixed(&mut self, layout: &LayoutView<'_>, field: &'static Field) {
        let Some((spot, fixed)) = layout.scope.spot(field).unlike_fixed(layout.bytes) else {
            return;
        };
        let is_hidden = spot.is_secret() && !self.show_secrets;
        self.report.note(&FromFn(|f| {
            spot.write_name(f)?;
            match spot.text(fixed) {
                _ if is_hidden => f.write_str(" is not its fixed value"),
                Some(text) => write!(f, " should be {}", text.show_secret()),
                None => write!(f, " should be {fixed:#04x}"),
            }
        }));
    }

    fn group(
        &mut self,
        name: Name<'_>,
        group: Group<'_>,
        layout: &LayoutView<'_>,
        hooks: &dyn Hooks,
    ) {
        self.report.open(name, group);
        self.fields(layout, hooks);
        self.report.close();
    }

    /// Reports an overlay, or a nested layout that is not in an array.
    fn nested(&mut self, layout: &LayoutView<'_>, spot: Spot, hooks: &dyn Hooks) {
        let name = spot.field.name;
        if let Some(inner) = &layout.inner(spot) {
            if !hooks.nested(self, name, inner) {
                self.group(name.into(), Group::Nested, inner, hooks);
            }
        }
    }

    /// Reports a nested layout, or an array of them.
    fn layouts(&mut self, layout: &LayoutView<'_>, spot: Spot, schema: &Schema, hooks: &dyn Hooks) {
        let name = spot.field.name;
        let Some(count) = spot.count() else {
            return self.nested(layout, spot, hooks);
        };
        // A fixed field may need a line for its note.
        let is_single = |field: &Field| {
            matches!((field.kind, field.count), (FieldKind::Value(_), None)) && !field.fixed
        };
        let is_small =
            schema.members.len() <= MOST_FIELDS_IN_A_ROW && schema.members.iter().all(is_single);
        let kind = if is_small { Group::Row } else { Group::Nested };
        let is_blank = |index| spot.element(index).bytes(layout.bytes).is_some_and(is_zero);
        self.folding(name, count, is_blank, |walk, index| {
            if let Some(inner) = layout.inner(spot.element(index)) {
                walk.group(Name::element(name, index), kind, &inner, hooks);
            }
        });
    }

    /// Reports the bytes that a range of bits touches, with their other bits cleared.
    #[inline(never)]
    fn raw_bits(
        &mut self,
        kind: &'static str,
        layout: &LayoutView<'_>,
        bits: Range<usize>,
        hooks: &dyn Hooks,
    ) {
        let first = bits.start / 8;
        let touched = layout.part(first..bits.end.div_ceil(8));
        let region = layout.scope.region(&bits);
        let masked = |index: usize| touched[index] & region.mask(first + index);
        // Most ranges are a few clear bits of a byte that is not zero.
        if touched.len() == 1 && masked(0) == 0 || is_zero(touched) {
            return;
        }
        let is_secret = || layout.scope.holds_secret(&bits) || hooks.hides(layout, &bits);
        if bits.start % 8 == 0 && bits.end % 8 == 0 {
            return self.unnamed(kind, layout.offset + first, touched, is_secret);
        }
        for start in (0..touched.len()).step_by(BYTES_IN_A_ROW) {
            let mut row = [0; BYTES_IN_A_ROW];
            let row = &mut row[..BYTES_IN_A_ROW.min(touched.len() - start)];
            (start..)
                .zip(&mut *row)
                .for_each(|(index, byte)| *byte = masked(index));
            self.unnamed(kind, layout.offset + first + start, row, is_secret);
        }
    }
}
