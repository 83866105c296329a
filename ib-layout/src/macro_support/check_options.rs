//! The checks of byte orders, defaults and tags. They are called as those of `check` are.

use crate::bits;
use crate::message::Message;
use crate::schema::{ByteOrder, Field, Schema};

/// For a field that has an order of its own, or whose type may. `asks_little` if it is marked so.
#[track_caller]
pub const fn check_order(schema: &Schema, index: usize, asks_little: bool, radix: u8) {
    let field = &schema.members[index];
    let message = Message::in_radix(radix).code(field.name);
    if asks_little && matches!(field.order, ByteOrder::Big) {
        message
            .text(" is an address or wraps bytes, which are never reversed: remove `little_endian`")
            .panic();
    }
    let is_whole_bytes = (field.offset | field.bits | field.gap.bits) % 8 == 0;
    if is_whole_bytes || field.order as u8 == schema.order as u8 {
        return;
    }
    message
        .text(if super::declare::keeps_its_bytes(field) {
            " keeps its bytes as they lie, so in a little-endian layout it"
        } else {
            " has the other byte order, so it"
        })
        .text(" must be whole bytes on a byte boundary, but it is ")
        .bits(field.bits)
        .text(" at bit ")
        .number(field.offset)
        .text(if field.gap.bits % 8 == 0 {
            ""
        } else {
            " with a gap that is not"
        })
        .panic();
}

#[track_caller]
pub const fn check_preset(schema: &Schema, index: usize, radix: u8) {
    let field = &schema.members[index];
    let mut element = 0;
    while element < field.preset.len() {
        check_fits(field, field.preset[element], radix);
        element += 1;
    }
}

#[track_caller]
pub const fn check_tag(schema: &Schema, index: usize, radix: u8) {
    if let Some((tag, raw)) = schema.tag(&schema.members[index]) {
        check_fits(tag, raw, radix);
    }
}

#[track_caller]
const fn check_fits(field: &Field, raw: u128, radix: u8) {
    if !bits::fits(raw, field.bits, field.signed) {
        Message::in_radix(radix)
            .code(field.name)
            .too_wide(field, Some(raw))
            .panic();
    }
}
