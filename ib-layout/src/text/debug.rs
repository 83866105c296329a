//! `Debug` for every wire type.

use core::fmt::{self, Debug, Write};
use core::ops::Range;

use super::{HIDDEN, Text};
use crate::IbLayout;
use crate::bits::Span;
use crate::message::Message;
use crate::schema::secrecy::hides_raw_bits;
use crate::schema::{Field, FieldKind, Schema};

/// Writes `bytes` field by field, with the reserved ranges that are not zero.
pub fn debug_wire(
    name: &str,
    schema: &Schema,
    bytes: &[u8],
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let mut output = f.debug_struct(name);
    for field in schema.fields() {
        // A value of a secret type hides itself, element by element.
        let secret =
            field.secret || schema.secret_payload && matches!(field.kind, FieldKind::Bytes);
        output.field(
            field.name,
            &FieldDebug {
                field,
                bytes,
                secret,
            },
        );
    }
    for range in schema.reserved() {
        let label = Message::new().text("reserved_at_").number(range.start);
        let secret = hides_raw_bits(schema, &range);
        match (Bits { bytes, range }) {
            bits if bits.are_zero() => continue,
            _ if secret => output.field(label.as_str(), &format_args!("{HIDDEN}")),
            bits => output.field(label.as_str(), &bits),
        };
    }
    output.finish()
}

/// Writes an owned value as its bytes would be written, or else says which field does not fit.
pub fn debug_owned<L: IbLayout>(value: &L, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let name = L::SCHEMA.name;
    match value.pack() {
        Ok(wire) => debug_wire(name, L::SCHEMA, wire.as_ref(), f),
        Err(error) => f.debug_tuple(name).field(&error).finish(),
    }
}

struct FieldDebug<'a> {
    field: &'a Field,
    bytes: &'a [u8],
    secret: bool,
}

impl Debug for FieldDebug<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            field,
            bytes,
            secret,
        } = *self;
        let bits = Bits {
            bytes,
            range: field.offset..field.end(),
        };
        let element = |index| Element {
            field,
            bytes,
            index,
        };
        match (field.kind, field.count) {
            _ if secret && !bits.are_zero() => f.write_str(HIDDEN),
            (FieldKind::Bytes, _) if field.text => {
                Text::new(field.bytes(bytes).ok_or(fmt::Error)?).fmt(f)
            }
            (FieldKind::Bytes, Some(count)) if bits.are_zero() => write!(f, "[0; {count}]"),
            (FieldKind::Bytes, _) => bits.fmt(f),
            (_, Some(count)) => f.debug_list().entries((0..count).map(element)).finish(),
            (_, None) => element(0).fmt(f),
        }
    }
}

struct Element<'a> {
    field: &'a Field,
    bytes: &'a [u8],
    index: usize,
}

impl Debug for Element<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            field,
            bytes,
            index,
        } = *self;
        if let FieldKind::Layout(inner) = field.kind {
            return debug_wire(
                inner.name,
                inner,
                &bytes[field.element(index).offset / 8..],
                f,
            );
        }
        field
            .read(bytes, index)
            .and_then(|raw| field.display(raw))
            .ok_or(fmt::Error)?
            .fmt(f)
    }
}

/// Any number of bits, shown as one hexadecimal number.
struct Bits<'a> {
    bytes: &'a [u8],
    range: Range<usize>,
}

impl Bits<'_> {
    fn digits(&self) -> impl Iterator<Item = u32> {
        let Range { start, end } = self.range;
        (0..self.range.len().div_ceil(4)).rev().map(move |place| {
            let digit_end = end - place * 4;
            let bits = (digit_end - start).min(4);
            Span {
                offset: digit_end - bits,
                bits,
            }
            .read(self.bytes) as u32
        })
    }

    fn are_zero(&self) -> bool {
        self.digits().all(|digit| digit == 0)
    }
}

impl Debug for Bits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("0x")?;
        self.digits()
            .filter_map(|digit| char::from_digit(digit, 16))
            .try_for_each(|digit| f.write_char(digit))
    }
}
