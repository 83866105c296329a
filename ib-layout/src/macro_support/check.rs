//! The checks of a declaration that need widths which the macro cannot see.
//!
//! The macro calls them all from one constant, so the first to fail is the only error, and gives
//! each call the span of the guilty token. A `radix` is the base that the token was written in, and
//! that of the numbers in the answer.

use super::units;
use crate::bits;
use crate::message::Message;
use crate::schema::{FieldKind, Schema, ValueKind, ValueSchema};

/// Past this, sums of offsets could overflow.
pub(super) const MOST_BITS: usize = usize::MAX / 8;

#[track_caller]
pub const fn check_bits(schema: &Schema, index: usize, radix: u8) {
    let field = &schema.members[index];
    if let FieldKind::Value(value) = field.kind {
        check_width(field.name, field.bits, value, radix);
    }
}

#[track_caller]
const fn check_width(name: &str, bits: usize, ty: &ValueSchema, radix: u8) {
    if matches!(ty.kind, ValueKind::Float) && bits != ty.bits {
        let message = Message::in_radix(radix)
            .code(name)
            .text(" cannot be ")
            .bits(bits);
        message
            .text(" wide: a float has all its ")
            .bits(ty.bits)
            .panic();
    }
    if bits == 0 || bits > ty.bits {
        let message = Message::in_radix(radix)
            .code(name)
            .text(" cannot be ")
            .bits(bits)
            .text(" wide: ");
        message
            .code(ty.name)
            .text(" allows 1 to ")
            .number(ty.bits)
            .panic();
    }
}

#[track_caller]
pub const fn check_at(schema: &Schema, index: usize, at: usize, radix: u8) {
    let field = &schema.members[index];
    if field.offset == at {
        return;
    }
    let message = Message::in_radix(radix)
        .code(field.name)
        .text(" is at bit ")
        .number(field.offset)
        .text(", not ")
        .number(at);
    if field.offset == at.saturating_mul(8) {
        message
            .text(": `at` counts bits, not bytes, so write ")
            .option("at", field.offset)
            .panic();
    }
    let message = if field.offset < at {
        message
            .text(": correct `at`, or widen or reserve ")
            .bits(at - field.offset)
    } else {
        message
            .text(": correct `at`, or remove ")
            .bits(field.offset - at)
    };
    units::hint(message.text(" before it"), schema, index, field.offset, at).panic();
}

#[track_caller]
pub const fn check_aligned(schema: &Schema, index: usize, radix: u8) {
    let field = &schema.members[index];
    if field.offset % 8 == 0 {
        return;
    }
    let message = Message::in_radix(radix)
        .code(field.name)
        .text(" is at bit ")
        .number(field.offset);
    if matches!(field.kind, FieldKind::Bytes) {
        message
            .text(", but a byte array must start on a byte boundary: move it, or add `bits = 8` to make it an ordinary array")
            .panic();
    }
    let message = message
        .text(", but a layout must start on a byte boundary: the next is bit ")
        .number(field.offset / 8 * 8 + 8);
    let (is_overlay, as_bytes) = (index >= schema.field_count, field.offset.saturating_mul(8));
    if is_overlay && as_bytes.saturating_add(field.bits) <= schema.declared_bits {
        message
            .text(". `at` counts bits, so byte ")
            .number(field.offset)
            .text(" is ")
            .option("at", as_bytes)
            .panic();
    }
    message.panic()
}

#[track_caller]
pub const fn check_gap(schema: &Schema, index: usize, radix: u8) {
    let field = &schema.members[index];
    if field.gap.after == 0 || field.gap.after >= field.elements() {
        Message::in_radix(radix)
            .text("a gap after ")
            .number(field.gap.after)
            .text(" of the ")
            .number(field.elements())
            .text(" elements of ")
            .code(field.name)
            .text(" is not inside it: use `reserved_before` or `reserved_after` at its ends")
            .panic();
    }
}

#[track_caller]
pub const fn check_size(schema: &Schema, radix: u8) {
    let (bits, size) = (schema.declared_bits, schema.size.saturating_mul(8));
    if bits == size && bits <= MOST_BITS {
        return;
    }
    if schema.field_count == 0 {
        no_fields(schema, schema.size, radix);
    }
    let message = Message::in_radix(radix)
        .text("the fields of ")
        .code(schema.name);
    if bits > MOST_BITS {
        message
            .text(" take more bits than this target can address")
            .panic();
    }
    let message = message.text(" take ").bits(bits);
    if bits == schema.size && bits % 8 == 0 {
        message
            .text(", but `size` counts bytes, not bits: write ")
            .option("size", bits / 8)
            .text(", or add the fields that are missing")
            .panic();
    }
    let message = message
        .text(", but ")
        .number(schema.size)
        .text(if schema.size == 1 {
            " byte is "
        } else {
            " bytes are "
        })
        .bits(size);
    let message = if bits < size {
        message
            .text(": widen a field, or reserve ")
            .bits(size - bits)
            .text(" more with `reserved_after`")
    } else {
        message
            .text(": correct `size`, or remove ")
            .bits(bits - size)
    };
    units::hint(message, schema, schema.field_count, bits, size).panic();
}

/// Reserved bits are an option of a field, so a layout with none cannot have them.
#[track_caller]
const fn no_fields(schema: &Schema, bytes: usize, radix: u8) -> ! {
    Message::in_radix(radix)
        .code(schema.name)
        .text(" has no fields to hold its bytes: add one, such as `reserved: [u8; ")
        .number(bytes)
        .text("]`")
        .panic()
}

#[track_caller]
pub const fn check_overlay(schema: &Schema, index: usize, radix: u8) {
    check_aligned(schema, index, radix);
    let overlay = &schema.members[index];
    if overlay.end() <= schema.declared_bits {
        return;
    }
    if schema.field_count == 0 {
        no_fields(schema, overlay.end() / 8, radix);
    }
    Message::in_radix(radix)
        .text("the overlay ")
        .code(overlay.name)
        .text(" ends at bit ")
        .number(overlay.end())
        .text(", past the end of ")
        .code(schema.name)
        .text(" at bit ")
        .number(schema.declared_bits)
        .text(": correct `at`, or use a shorter layout")
        .panic();
}

#[track_caller]
pub const fn check_join_width(schema: &Schema, index: usize) {
    let join = &schema.members[index];
    let FieldKind::Value(value) = join.kind else {
        return;
    };
    if join.bits > value.bits {
        let message = Message::new()
            .text("the parts of ")
            .code(join.name)
            .text(" take ")
            .bits(join.bits);
        message
            .text(", but ")
            .code(value.name)
            .text(" holds ")
            .number(value.bits)
            .text(": use a wider type")
            .panic();
    }
    check_width(join.name, join.bits, value, 10);
}

#[track_caller]
pub const fn check_newtype_bits(schema: &ValueSchema, inner: &ValueSchema) {
    if matches!(inner.kind, ValueKind::Float) && schema.flags {
        Message::new()
            .code(schema.name)
            .text(" wraps a float, which has no flags: use `values`, or wrap an integer")
            .panic();
    }
    check_width(schema.name, schema.bits, inner, 10);
}

#[track_caller]
pub const fn check_byte_count(schema: &ValueSchema) {
    if schema.bits == 0 || schema.bits > 128 {
        let message = Message::new()
            .code(schema.name)
            .text(" wraps ")
            .number(schema.bits / 8);
        message
            .text(" bytes, but a value has 1 to 16: use a byte array field, or a layout")
            .panic();
    }
}

#[track_caller]
pub const fn check_all_named(schema: &ValueSchema) {
    let (bits, variants) = (schema.bits, schema.names.len());
    if bits == 0 || bits > 128 {
        Message::new()
            .code(schema.name)
            .text(" cannot be ")
            .bits(bits)
            .text(" wide: a value has 1 to 128")
            .panic();
    }
    if variants == 0 || variants as u128 - 1 < bits::ones(bits) {
        Message::new()
            .code(schema.name)
            .text(" names only ")
            .number(variants)
            .text(" of the values of ")
            .bits(bits)
            .text(", and any can arrive: name all from 0 to ")
            .value(bits::ones(bits), false)
            .text(", or add the variant `#[ib(other)] Other(u8)`")
            .panic();
    }
}

#[track_caller]
pub const fn check_name(schema: &ValueSchema, index: usize, is_variant: bool) {
    let advice = if is_variant {
        "number the variants from 0 with no holes, or add the variant `#[ib(other)] Other(u8)`"
    } else {
        "correct it, or raise `bits`"
    };
    check_name_fits(schema, index, is_variant, advice);
}

#[track_caller]
pub const fn check_open_variant(schema: &ValueSchema, index: usize) {
    let advice = "correct it, or widen `bits` or the `other` variant";
    check_name_fits(schema, index, true, advice);
}

#[track_caller]
const fn check_name_fits(schema: &ValueSchema, index: usize, is_variant: bool, advice: &str) {
    let named = &schema.names[index];
    if !bits::fits(named.raw, schema.bits, schema.is_signed()) {
        // A variant's negative discriminant is sign-extended too.
        let message = Message::new()
            .code(named.name)
            .text(" is ")
            .value(named.raw, is_variant || schema.is_signed());
        message
            .text(", which does not fit the ")
            .bits(schema.bits)
            .text(" of ")
            .code(schema.name)
            .text(": ")
            .text(advice)
            .panic();
    }
}

#[track_caller]
pub const fn check_other(number: &ValueSchema) {
    if !matches!(number.kind, ValueKind::Unsigned) || number.flags {
        Message::new()
            .text("the `other` variant holds an unsigned number, such as `u8`, and not ")
            .code(number.name)
            .panic();
    }
}
