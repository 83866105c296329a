//! Finds the number that was written in bytes where bits are counted, or the reverse.

use crate::message::Message;
use crate::schema::{FieldKind, Schema};

/// What comes before field `count` (or the layout's end) stops at bit `actual`, and should stop at
/// `expected`. If one number in the wrong unit explains all of the difference, this names it.
pub(super) const fn hint(
    message: Message,
    schema: &Schema,
    count: usize,
    actual: usize,
    expected: usize,
) -> Message {
    // N in the wrong unit is 8N in place of N, or N in place of 8N.
    let difference = actual.abs_diff(expected);
    if difference % 7 != 0 {
        return message;
    }
    let bytes = difference / 7;
    // The nearest is the likeliest, since an earlier `at` may have passed.
    let (mut index, mut next_offset) = (count, actual);
    while index > 0 {
        index -= 1;
        let field = &schema.members[index];
        if actual < expected && next_offset.saturating_sub(field.end()) == bytes {
            return reserved(message, bytes, " after ", field.name);
        }
        let is_bytes = matches!(field.kind, FieldKind::Bytes);
        if actual > expected && is_bytes && field.elements() == bytes && bytes % 8 == 0 {
            return message
                .text(". The length of ")
                .code(field.name)
                .text(" counts bytes, so ")
                .bits(bytes)
                .text(" are `[u8; ")
                .number(bytes / 8)
                .text("]`");
        }
        next_offset = field.offset;
    }
    if actual < expected && next_offset == bytes {
        return reserved(message, bytes, " before ", schema.members[0].name);
    }
    message
}

const fn reserved(message: Message, bytes: usize, side: &str, field: &str) -> Message {
    message
        .text(". Reserved ranges count bits, so if the ")
        .number(bytes)
        .text(side)
        .code(field)
        .text(" means bytes, write ")
        .number(bytes.saturating_mul(8))
}
