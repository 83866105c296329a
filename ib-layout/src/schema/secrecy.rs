//! Which bits of a layout are secret.

use core::ops::Range;

use super::{Field, FieldKind, Schema};

/// Makes a secret of each field that an overlay or a join reads as one, and of each join that has a
/// secret part. It runs as the schema is compiled, so [`Field::is_secret`] alone tells afterwards.
pub(crate) const fn spread(members: &mut [Field], field_count: usize) {
    let mut reading = field_count;
    while reading < members.len() {
        let mut index = 0;
        while index < field_count {
            let (field, other) = (&members[index], &members[reading]);
            members[index].secret |= if other.parts.is_empty() {
                marks(other, field.offset, field.end())
            } else {
                other.is_secret() && has_part(other, index)
            };
            index += 1;
        }
        reading += 1;
    }
    let mut join = field_count;
    while join < members.len() {
        let mut index = 0;
        while index < members[join].parts.len() {
            members[join].secret |= members[members[join].parts[index]].is_secret();
            index += 1;
        }
        join += 1;
    }
}

impl Schema {
    /// Whether any of these bits is in a secret, however deeply nested, or is read as one by an overlay.
    pub const fn holds_secret(&self, bits: Range<usize>) -> bool {
        any_marks(self, bits.start, bits.end)
    }
}

const fn has_part(join: &Field, field: usize) -> bool {
    let mut index = 0;
    while index < join.parts.len() && join.parts[index] != field {
        index += 1;
    }
    index < join.parts.len()
}

const fn any_marks(schema: &Schema, start: usize, end: usize) -> bool {
    let mut index = 0;
    while index < schema.field_count + schema.overlay_count {
        if marks(&schema.members[index], start, end) {
            return true;
        }
        index += 1;
    }
    false
}

/// Whether `member`, or something inside it, makes a secret of a bit from `start` to `end`.
const fn marks(member: &Field, start: usize, end: usize) -> bool {
    if end <= member.offset || member.end() <= start {
        return false;
    }
    let (false, FieldKind::Layout(inner)) = (member.is_secret(), member.kind) else {
        return member.is_secret();
    };
    let mut index = 0;
    while index < member.elements() {
        let base = member.element(index).offset;
        if any_marks(inner, start.saturating_sub(base), end.saturating_sub(base)) {
            return true;
        }
        index += 1;
    }
    false
}
