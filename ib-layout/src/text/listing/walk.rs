//! The one traversal behind every listing, in text or in any other form.

use core::ops::Range;

use super::item::{Content, Elements, Form, Group, Name, Shape, Sink, Unnamed, Value};
use super::secrets::is_secret_otherwise;
use crate::schema::{Field, FieldKind, Schema, ValueSchema};
use crate::{IbLayout, Key, Text, ValueText, bits};

/// An element with more fields than this takes a line for each.
const MOST_FIELDS_IN_A_ROW: usize = 5;

#[inline]
pub fn is_zero(bytes: &[u8]) -> bool {
    // With no early exit this takes many bytes at a time.
    bytes.iter().fold(0, |all, byte| all | byte) == 0
}

/// A layout somewhere in a message.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub schema: &'static Schema,
    /// From its start. They may end before it does, or go on after it.
    pub bytes: &'a [u8],
    /// In bytes, from the start of the message.
    pub offset: usize,
    /// Whether a field around it is a secret.
    secret: bool,
}

impl<'a> Placed<'a> {
    pub const fn new(schema: &'static Schema, bytes: &'a [u8], offset: usize) -> Self {
        Self {
            schema,
            bytes,
            offset,
            secret: false,
        }
    }

    /// The layout `schema`, which starts `start` bytes into this one.
    pub fn inner(&self, schema: &'static Schema, start: usize) -> Self {
        Self {
            schema,
            bytes: self.part(start..usize::MAX),
            offset: self.offset + start,
            secret: self.secret,
        }
    }

    /// As much of a range of bytes as is there.
    #[inline]
    pub fn part(&self, range: Range<usize>) -> &'a [u8] {
        let end = range.end.min(self.bytes.len());
        self.bytes.get(range.start..end).unwrap_or_default()
    }

    /// Whether `value`, which was found in this layout, is the field that `key` names.
    #[inline]
    pub fn has_at<L: IbLayout, T>(&self, value: &Value<'_>, key: Key<L, T>) -> bool {
        self.schema == L::SCHEMA && value.offset == self.offset * 8 + key.offset()
    }

    /// The raw value of an element, or zero if it is not there.
    #[inline]
    pub(super) fn read(&self, field: &Field, index: usize) -> u128 {
        let span = field.element(index);
        let skipped = span.offset % 8;
        // Here the position is not a constant, and one wide load beats choosing the narrowest.
        match self.part(span.offset / 8..usize::MAX).first_chunk() {
            Some(&word) if skipped + span.bits <= 64 && !field.signed => {
                (u64::from_be_bytes(word) << skipped >> (64 - span.bits)).into()
            }
            _ => field.read(self.bytes, index).unwrap_or(0),
        }
    }

    #[inline]
    fn is_secret(&self, field: &Field) -> bool {
        let schema = self.schema;
        let has_other_readings = schema.members.len() > schema.field_count;
        self.secret
            || field.is_secret()
            || has_other_readings && is_secret_otherwise(schema, &(field.offset..field.end()))
    }
}

/// Says what a schema cannot. A hook never sees a value that is hidden.
pub trait Hooks {
    /// Reports a byte array or a single value.
    fn value(&self, walk: &mut Walk<'_>, _layout: &Placed<'_>, value: &Value<'_>) {
        walk.sink.value(value);
    }

    /// Reports a nested layout that is not in an array.
    fn nested(&self, walk: &mut Walk<'_>, name: &str, layout: &Placed<'_>);

    /// Whether bits that are about to appear in hexadecimal may hold a secret, though their layout
    /// does not say so.
    fn hides(&self, _layout: &Placed<'_>, _bits: &Range<usize>) -> bool {
        false
    }
}

/// The hooks that add nothing.
pub struct AsDeclared;

impl Hooks for AsDeclared {
    fn nested(&self, walk: &mut Walk<'_>, name: &str, layout: &Placed<'_>) {
        walk.group(name.into(), Shape::Nested, layout, self);
    }
}

/// Goes through layouts and tells a sink what is in them.
pub struct Walk<'a> {
    pub sink: &'a mut dyn Sink,
    pub show_secrets: bool,
}

impl<'a> Walk<'a> {
    pub fn new(sink: &'a mut dyn Sink, show_secrets: bool) -> Self {
        Self { sink, show_secrets }
    }

    /// Reports a layout under a title, with a note if it is cut short and any bytes that follow it.
    pub fn section(&mut self, name: Name<'_>, title: &str, layout: &Placed<'_>, hooks: &dyn Hooks) {
        self.open(name, Shape::Section(title), Some(layout.schema));
        self.fields(layout, hooks);
        self.end(layout, layout.schema.size);
        self.sink.close();
    }

    /// Reports that a layout lacks some of its `size` bytes, or that others follow them.
    pub fn end(&mut self, layout: &Placed<'_>, size: usize) {
        let len = layout.bytes.len();
        if len < size {
            let name = layout.schema.name;
            self.sink
                .note(&format_args!("{name} is cut short: {len} of {size} bytes"));
        }
        self.unnamed(
            "unused",
            layout.offset + size,
            layout.part(size..len),
            false,
        );
    }

    pub fn open(&mut self, name: Name<'_>, shape: Shape<'_>, schema: Option<&'static Schema>) {
        self.sink.open(&Group {
            name,
            shape,
            schema,
        });
    }

    pub fn group(
        &mut self,
        name: Name<'_>,
        shape: Shape<'_>,
        layout: &Placed<'_>,
        hooks: &dyn Hooks,
    ) {
        self.open(name, shape, Some(layout.schema));
        self.fields(layout, hooks);
        self.sink.close();
    }

    /// Reports a layout's fields, reserved ranges and joins, as far as its bytes go.
    pub fn fields(&mut self, layout: &Placed<'_>, hooks: &dyn Hooks) {
        self.fields_in(layout, 0..layout.schema.size * 8, hooks);
        for join in layout.schema.joins() {
            self.join(layout, join);
        }
    }

    /// Reports the fields that start in a range of bits, and the reserved ranges among them.
    pub fn fields_in(&mut self, layout: &Placed<'_>, bits: Range<usize>, hooks: &dyn Hooks) {
        let mut reported = bits.start;
        for field in layout.schema.fields() {
            if !bits.contains(&field.offset) {
                continue;
            }
            if reported < field.offset {
                self.reserved(layout, reported..field.offset, hooks);
            }
            match field.kind {
                FieldKind::Value(schema) => self.values(layout, field, schema, hooks),
                FieldKind::Bytes => self.bytes(layout, field, hooks),
                FieldKind::Layout(schema) => self.layouts(layout, field, schema, hooks),
            }
            if field.gap.bits != 0 {
                let start = field.offset + field.gap.after * field.bits;
                self.reserved(layout, start..start + field.gap.bits, hooks);
            }
            reported = field.end();
        }
        if reported < bits.end {
            self.reserved(layout, reported..bits.end, hooks);
        }
    }

    /// Reports bytes that are in no field, unless they are all zero.
    #[inline]
    pub fn unnamed(&mut self, kind: &'static str, offset: usize, bytes: &[u8], secret: bool) {
        if !is_zero(bytes) {
            self.sink.unnamed(&Unnamed {
                kind,
                offset,
                bytes,
                hidden: secret && !self.show_secrets,
            });
        }
    }

    /// A byte array that starts `offset` bytes into the message.
    pub fn byte_array<'b>(
        &self,
        name: &'b str,
        offset: usize,
        bytes: &'b [u8],
        secret: bool,
    ) -> Value<'b> {
        Value {
            name: name.into(),
            offset: offset * 8,
            bits: bytes.len() * 8,
            content: Content::Bytes(bytes),
            form: if secret && !self.show_secrets && !is_zero(bytes) {
                Form::Hidden
            } else {
                Form::Hex(bytes)
            },
        }
    }

    #[inline]
    fn report(&mut self, layout: &Placed<'_>, value: &Value<'_>, hooks: &dyn Hooks) {
        match value.form {
            Form::Hidden => self.sink.value(value),
            _ => hooks.value(self, layout, value),
        }
    }

    #[inline]
    fn values(
        &mut self,
        layout: &Placed<'_>,
        field: &'static Field,
        schema: &'static ValueSchema,
        hooks: &dyn Hooks,
    ) {
        let secret = layout.is_secret(field);
        let is_there = |index: &usize| field.element(*index).end() <= layout.bytes.len() * 8;
        let mut elements = Elements {
            layout,
            field,
            text: ValueText {
                schema,
                raw: 0,
                bits: field.bits,
                hex: field.hex || schema.hex,
                hidden: secret && !self.show_secrets,
            },
            count: 1,
        };
        if field.count.is_none() && is_there(&0) {
            return self.report(layout, &elements.value(0), hooks);
        }
        elements.count = (0..field.elements())
            .rfind(is_there)
            .map_or(0, |last| last + 1);
        self.sink.elements(&elements);
        if let Some(start) = field.element_offset(elements.count) {
            self.bits("partial", layout, start..field.end(), secret, hooks);
        }
    }

    fn bytes(&mut self, layout: &Placed<'_>, field: &'static Field, hooks: &dyn Hooks) {
        let bits = field.offset..field.end();
        let secret = layout.is_secret(field) || hooks.hides(layout, &bits);
        let Some(bytes) = field.bytes(layout.bytes) else {
            return self.bits("partial", layout, bits, secret, hooks);
        };
        let mut value =
            self.byte_array(field.name, layout.offset + field.offset / 8, bytes, secret);
        if field.text && !matches!(value.form, Form::Hidden) {
            value.form = Form::Text(Text::new(bytes));
        }
        self.report(layout, &value, hooks);
    }

    fn layouts(
        &mut self,
        layout: &Placed<'_>,
        field: &'static Field,
        schema: &'static Schema,
        hooks: &dyn Hooks,
    ) {
        let secret = layout.is_secret(field);
        let element = |index| Placed {
            secret,
            ..layout.inner(schema, field.element(index).offset / 8)
        };
        let Some(count) = field.count else {
            if !element(0).bytes.is_empty() {
                hooks.nested(self, field.name, &element(0));
            }
            return;
        };
        let is_small = schema.members.len() <= MOST_FIELDS_IN_A_ROW
            && schema
                .members
                .iter()
                .all(|member| member.count.is_none() && matches!(member.kind, FieldKind::Value(_)));
        let is_all_zero =
            |&index: &usize| element(index).bytes.get(..schema.size).is_some_and(is_zero);
        let mut index = 0;
        while index < count && !element(index).bytes.is_empty() {
            let zeros = (index..count).take_while(is_all_zero).count();
            let run = index..index + zeros.max(1);
            index = run.end;
            if zeros > 1 && self.sink.fold_zeros(field.name, Some(run.clone())) {
                continue;
            }
            let shape = if is_small { Shape::Row } else { Shape::Nested };
            for index in run {
                let name = Name::element(field.name, index);
                self.group(name, shape, &element(index), hooks);
            }
        }
    }

    fn join(&mut self, layout: &Placed<'_>, join: &Field) {
        let (mut raw, mut secret) = (0_u128, join.is_secret());
        for part in layout.schema.parts(join) {
            let Some(bits) = part.read(layout.bytes, 0) else {
                return;
            };
            raw = raw.checked_shl(part.bits as u32).unwrap_or(0) | bits & bits::ones(part.bits);
            secret |= layout.is_secret(part);
        }
        if join.signed {
            raw = bits::sign_extend(raw, join.bits);
        }
        if let Some(text) = join.display(raw) {
            let hidden = secret && !self.show_secrets;
            self.sink.derived(join.name, &ValueText { hidden, ..text });
        }
    }

    fn reserved(&mut self, layout: &Placed<'_>, bits: Range<usize>, hooks: &dyn Hooks) {
        self.bits("reserved", layout, bits, layout.secret, hooks);
    }

    /// Reports a range of bits as its whole bytes, and as any byte that it shares at either end.
    fn bits(
        &mut self,
        kind: &'static str,
        layout: &Placed<'_>,
        bits: Range<usize>,
        secret: bool,
        hooks: &dyn Hooks,
    ) {
        let mut start = bits.start;
        while start < bits.end {
            let (first, skipped) = (start / 8, start % 8);
            let shared;
            let bytes = if skipped == 0 && bits.end - start >= 8 {
                start = bits.end / 8 * 8;
                layout.part(first..bits.end / 8)
            } else {
                let width = (8 - skipped).min(bits.end - start);
                let mask = u8::MAX << (8 - width) >> skipped;
                start += width;
                shared = [layout.bytes.get(first).map_or(0, |byte| byte & mask)];
                &shared
            };
            if !is_zero(bytes) {
                let secret = secret
                    || hooks.hides(layout, &bits)
                    || is_secret_otherwise(layout.schema, &bits);
                self.unnamed(kind, layout.offset + first, bytes, secret);
            }
        }
    }
}
