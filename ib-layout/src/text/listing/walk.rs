//! The one traversal behind every listing, in text or in any other form.

use core::ops::Range;

use super::item::{Content, Elements, Form, Group, Name, Shape, Sink, Unnamed, Value};
use super::placed::{Placed, is_zero};
use super::rows::BYTES_IN_A_ROW;
use crate::schema::secrecy::{hides_raw_bits, holds_secret};
use crate::schema::{Field, FieldKind, Schema, ValueSchema};
use crate::{Text, ValueText, bits};

/// An element with more fields than this takes a line for each.
const MOST_FIELDS_IN_A_ROW: usize = 5;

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
    fn hides(&self, layout: &Placed<'_>, bits: &Range<usize>) -> bool {
        hides_raw_bits(layout.schema, bits)
    }
}

/// The hooks that add nothing.
pub(super) struct AsDeclared;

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
            || false,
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
        let fields = layout.schema.fields();
        let first = fields.iter().position(|field| field.offset >= bits.start);
        for field in &fields[first.unwrap_or(fields.len())..] {
            if field.offset >= bits.end {
                break;
            }
            if reported < field.offset {
                self.reserved(layout, reported..field.offset, hooks);
            }
            // Nearly every field is one plain value, which needs none of the general case.
            if let (FieldKind::Value(schema), None) = (field.kind, field.count) {
                let is_plain = !(layout.secret | field.secret | schema.secret | field.signed);
                if let Some(raw) = layout
                    .read_word(field.offset, field.bits)
                    .filter(|_| is_plain)
                {
                    let text = ValueText {
                        raw: raw.into(),
                        ..text(field, schema, false)
                    };
                    let offset = layout.offset * 8 + field.offset;
                    hooks.value(
                        self,
                        layout,
                        &Value::unsigned(field.name.into(), offset, text),
                    );
                    reported = field.offset + field.bits;
                    continue;
                }
            }
            self.field(layout, field, hooks);
            reported = field.end();
        }
        if reported < bits.end {
            self.reserved(layout, reported..bits.end, hooks);
        }
    }

    /// Reports bytes that are in no field, unless they are all zero.
    #[inline]
    pub fn unnamed(
        &mut self,
        kind: &'static str,
        offset: usize,
        bytes: &[u8],
        is_secret: impl FnOnce() -> bool,
    ) {
        if !is_zero(bytes) {
            self.sink.unnamed(&Unnamed {
                kind,
                offset,
                bytes,
                hidden: !self.show_secrets && is_secret(),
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

    fn report(&mut self, layout: &Placed<'_>, value: &Value<'_>, hooks: &dyn Hooks) {
        match value.form {
            Form::Hidden => self.sink.value(value),
            _ => hooks.value(self, layout, value),
        }
    }

    #[inline(never)]
    fn field(&mut self, layout: &Placed<'_>, field: &'static Field, hooks: &dyn Hooks) {
        match field.kind {
            FieldKind::Value(schema) => self.values(layout, field, schema, hooks),
            FieldKind::Bytes => self.bytes(layout, field, hooks),
            FieldKind::Layout(schema) => self.layouts(layout, field, schema, hooks),
        }
        if field.gap.bits != 0 {
            let start = field.offset + field.gap.after * field.bits;
            self.reserved(layout, start..start + field.gap.bits, hooks);
        }
    }

    fn values(
        &mut self,
        layout: &Placed<'_>,
        field: &'static Field,
        schema: &'static ValueSchema,
        hooks: &dyn Hooks,
    ) {
        let is_there = |index: &usize| field.element(*index).end() <= layout.bytes.len() * 8;
        let count = (0..field.elements())
            .rfind(is_there)
            .map_or(0, |last| last + 1);
        let secret = layout.is_secret(field);
        let text = text(field, schema, secret && !self.show_secrets);
        let elements = Elements {
            layout,
            field,
            text,
            count,
        };
        match field.count {
            None if count == 1 => return self.report(layout, &elements.value(0), hooks),
            None => {}
            Some(_) => self.sink.elements(&elements),
        }
        if let Some(start) = field.element_offset(count) {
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
        let mut raw = 0_u128;
        for part in layout.schema.parts(join) {
            let Some(bits) = part.read(layout.bytes, 0) else {
                return;
            };
            raw = raw.checked_shl(part.bits as u32).unwrap_or(0) | bits & bits::ones(part.bits);
        }
        if join.signed {
            raw = bits::sign_extend(raw, join.bits);
        }
        if let Some(text) = join.display(raw) {
            let hidden = layout.is_secret(join) && !self.show_secrets;
            self.sink.derived(join.name, &ValueText { hidden, ..text });
        }
    }

    #[inline(never)]
    fn reserved(&mut self, layout: &Placed<'_>, bits: Range<usize>, hooks: &dyn Hooks) {
        self.bits("reserved", layout, bits, layout.secret, hooks);
    }

    /// Reports the bytes that a range of bits touches, with their other bits cleared.
    fn bits(
        &mut self,
        kind: &'static str,
        layout: &Placed<'_>,
        bits: Range<usize>,
        secret: bool,
        hooks: &dyn Hooks,
    ) {
        let touched = layout.part(bits.start / 8..bits.end.div_ceil(8));
        let is_clear = match touched {
            // Most ranges are a few bits, whose neighbours are seldom zero.
            [byte] => byte & mask(&bits, bits.start / 8) == 0,
            _ => is_zero(touched),
        };
        if is_clear {
            return;
        }
        let mut report = |first: usize, bytes: &[u8]| {
            self.unnamed(kind, layout.offset + first, bytes, || {
                secret || hooks.hides(layout, &bits) || holds_secret(layout.schema, &bits)
            });
        };
        if bits.start % 8 == 0 && bits.end % 8 == 0 {
            return report(bits.start / 8, touched);
        }
        for (first, row) in (bits.start / 8..)
            .step_by(BYTES_IN_A_ROW)
            .zip(touched.chunks(BYTES_IN_A_ROW))
        {
            let mut masked = [0; BYTES_IN_A_ROW];
            for (index, byte) in row.iter().enumerate() {
                masked[index] = byte & mask(&bits, first + index);
            }
            report(first, &masked[..row.len()]);
        }
    }
}

/// The form of any value of a field, but for its raw value.
#[inline(always)]
fn text(field: &Field, schema: &'static ValueSchema, hidden: bool) -> ValueText {
    ValueText {
        schema,
        raw: 0,
        bits: field.bits,
        hex: field.hex | schema.hex,
        hidden,
    }
}

/// Those of `bits` that are in a byte which they touch.
fn mask(bits: &Range<usize>, byte: usize) -> u8 {
    let before = bits.start.saturating_sub(byte * 8);
    let after = (byte * 8 + 8).saturating_sub(bits.end);
    u8::MAX >> before & u8::MAX << after
}
