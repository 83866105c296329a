//! The members of a host overlay.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::byte_order::form::{Form, for_both_hosts};
use super::layout::Layout;
use super::names::{self, NameSpace, Names};
use super::syntax::{Passed, dimension};
use crate::schema::{Field, FieldKind};

const WORD: usize = 32;

/// The body of the struct.
pub(super) fn members(layout: &Layout<'_>, names: &mut Names) -> String {
    let mut members = Members::default();
    let mut offset = 0;
    // C has no empty members.
    for spot in layout.scope().fields().filter(|spot| spot.bits() != 0) {
        let field = spot.field;
        members.fill(offset..spot.offset(), None, layout, names);
        offset = spot.offset() + spot.bits();
        match declarator(field, layout, names) {
            Some((ty, suffix)) => {
                let name = names::member(layout.member(field));
                let name = names.member(&mut members.taken, name, &layout.item(field));
                members.push(spot.offset(), format!("{ty} {name}{suffix};"));
            }
            None => members.fill(spot.offset()..offset, Some(field), layout, names),
        }
    }
    let end = 8 * Form::Host.size(layout.schema.size());
    members.fill(offset..end, None, layout, names);
    for_both_hosts(&members.words, layout.schema.byte_order(), names)
}

/// The C type and what follows the name, if the field can be a member. Swapping words leaves only
/// these readable: a number within one word, an array of words and a layout of whole words, each
/// in the order of the layout around it.
fn declarator(field: &Field, layout: &Layout<'_>, names: &mut Names) -> Option<(String, String)> {
    let (offset, bits) = (field.offset(), field.bits());
    let is_words = offset % WORD == 0 && bits % WORD == 0 && field.gap.bits == 0;
    let dimension = dimension(field.count());
    let order = layout.schema.byte_order();
    match field.kind() {
        FieldKind::Value(_) if field.byte_order() != order && bits > 8 => None,
        FieldKind::Layout(inner) if is_words && inner.byte_order() == order => Some((
            layout.nested(inner, names).c_type(Form::Host, names),
            dimension,
        )),
        FieldKind::Value(ty) if offset % WORD + bits <= WORD => match Passed::of(ty, bits) {
            Passed::Bytes(_) => None,
            passed if is_words => Some((passed.c_type(bits), dimension)),
            Passed::Float => None,
            passed => field
                .count()
                .is_none()
                .then(|| number(passed, offset, bits)),
        },
        _ => None,
    }
}

/// A plain integer for 8, 16 or 32 aligned bits, and otherwise a bit-field.
fn number(passed: Passed, offset: usize, bits: usize) -> (String, String) {
    if matches!(bits, 8 | 16 | WORD) && offset % bits == 0 {
        return (passed.c_type(bits), String::new());
    }
    let ty = if passed == Passed::Signed {
        "signed"
    } else {
        "unsigned"
    };
    (ty.into(), format!(" : {bits}"))
}

#[derive(Default)]
struct Members {
    taken: NameSpace,
    /// The declarations, grouped by the word in which they start, in the order of their offsets.
    words: Vec<Vec<String>>,
}

impl Members {
    fn push(&mut self, offset: usize, declaration: String) {
        match self.words.last_mut() {
            Some(word) if offset % WORD != 0 => word.push(declaration),
            _ => self.words.push([declaration].into()),
        }
    }

    /// Covers reserved bits, or a field that only its accessors can read. These members have names
    /// because C need not copy or initialize one that has none.
    fn fill(
        &mut self,
        Range { mut start, end }: Range<usize>,
        field: Option<&Field>,
        layout: &Layout<'_>,
        names: &mut Names,
    ) {
        let (kind, item) = match field {
            Some(field) => ("opaque", layout.item(field)),
            None => ("reserved", layout.reserved_item()),
        };
        let remark = field.map_or(String::new(), |field| format!(" /* {} */", field.name()));
        while start < end {
            let bits = match (start % WORD, end - start) {
                (0, left @ WORD..) => left / WORD * WORD,
                (used, left) => left.min(WORD - used),
            };
            let (ty, suffix) = match bits / WORD {
                0 | 1 => number(Passed::Unsigned, start, bits),
                words => ("uint32_t".into(), format!("[{words}]")),
            };
            let name = names.member(&mut self.taken, format!("{kind}_at_{start}"), &item);
            self.push(start, format!("{ty} {name}{suffix};{remark}"));
            start += bits;
        }
    }
}
