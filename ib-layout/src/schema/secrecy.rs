//! Which bits of a layout are secret.

use core::ops::Range;

use super::{Field, FieldKind, Region, Schema};

/// Makes a secret of each field that an overlay or a join reads as one, and of each join that has a
/// secret part. It runs as the schema is compiled, so [`Field::is_secret`] alone tells afterwards.
pub(crate) const fn spread(members: &mut [Field], field_count: usize) {
    let mut reading = field_count;
    while reading < members.len() {
        let mut index = 0;
        while index < field_count {
            let (field, other) = (&members[index], &members[reading]);
            let is_read_as_secret = if other.parts.is_empty() {
                marks(other, field.region())
            } else {
                other.is_secret() && has_part(other, index)
            };
            match other.tag {
                Some(_) => members[index].shares_secret |= is_read_as_secret,
                None => members[index].secret |= is_read_as_secret,
            }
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
    let mut overlay = field_count;
    while overlay < members.len() {
        members[overlay].shares_secret = lies_over_secret(members, overlay);
        overlay += 1;
    }
}

/// Whether a member is a tagged overlay that shares bits with a secret which can apply while it does.
const fn lies_over_secret(members: &[Field], overlay: usize) -> bool {
    let Some(tag) = members[overlay].tag else {
        return false;
    };
    let mut index = 0;
    while index < members.len() {
        let other = &members[index];
        let is_rival =
            matches!(other.tag, Some(its) if its.field == tag.field && its.raw != tag.raw);
        let can_apply = index != overlay && !is_rival && other.parts.is_empty();
        if can_apply && marks(other, members[overlay].region()) {
            return true;
        }
        index += 1;
    }
    false
}

impl Schema {
    /// Whether any of these bits is in a secret, however deeply nested, or is read as one by an overlay.
    /// They are numbered in the layout's [order](Self::byte_order), and tags make no difference.
    pub const fn holds_secret(&self, bits: Range<usize>) -> bool {
        bits.start < bits.end && any_marks(self, Region::new(bits, self.order))
    }
}

const fn has_part(join: &Field, field: usize) -> bool {
    let mut index = 0;
    while index < join.parts.len() && join.parts[index] != field {
        index += 1;
    }
    index < join.parts.len()
}

pub(super) const fn any_marks(schema: &Schema, region: Region) -> bool {
    let mut index = 0;
    while index < schema.field_count + schema.overlay_count {
        if marks(&schema.members[index], region) {
            return true;
        }
        index += 1;
    }
    false
}

/// Whether `member`, or something inside it, makes a secret of a bit of `region`.
pub(super) const fn marks(member: &Field, region: Region) -> bool {
    if !member.region().overlaps(region) {
        return false;
    }
    let is_secret = member.is_secret_under_any_tag();
    let (false, FieldKind::Layout(inner)) = (is_secret, member.kind) else {
        return is_secret;
    };
    let mut index = 0;
    while index < member.elements() {
        let base = member.element(index).offset;
        if any_marks(inner, region.counted_from(base)) {
            return true;
        }
        index += 1;
    }
    false
}
