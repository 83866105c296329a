//! The members of a host overlay.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::byte_order::form::{Form, for_both_hosts};
use super::error::CHeaderError;
use super::layout::Layout;
use super::names::{self, NameSpace, Names};
use super::syntax::{Passed, dimension};
use crate::schema::{Field, FieldKind};

const WORD: usize = 32;

/// The body of the struct.
pub(super) fn members(layout: &Layout<'_>, names: &Names) -> Result<String, CHeaderError> {
    let mut members = Members::default();
    let mut offset = 0;
    // C has no empty members.
    for spot in layout.scope().fields().filter(|spot| spot.bits() != 0) {
        let field = spot.field;
        members.fill(offset..field.offset(), None, layout)?;
        offset = spot.offset() + spot.bits();
        match declarator(field, layout, names)? {
            Some((ty, suffix)) => {
                let name = names::member(field.name());
                let name = members.names.claim(name, &layout.item(field))?;
                members.push(field.offset(), format!("{ty} {name}{suffix};"));
            }
            None => members.fill(field.offset()..offset, Some(field), layout)?,
        }
    }
    let end = 8 * Form::Host.size(layout.schema.size());
    members.fill(offset..end, None, layout)?;
    Ok(for_both_hosts(&members.words, names))
}

/// The C type and what follows the name, if the field can be a member. Swapping words leaves only
/// these readable: a number within one word, an array of words and a layout of whole words.
fn declarator(
    field: &Field,
    layout: &Layout<'_>,
    names: &Names,
) -> Result<Option<(String, String)>, CHeaderError> {
    let (offset, bits) = (field.offset(), field.bits());
    let is_words = offset % WORD == 0 && bits % WORD == 0 && field.gap.bits == 0;
    let dimension = dimension(field.count());
    Ok(match field.kind() {
        FieldKind::Layout(inner) if is_words => {
            Some((layout.nested(inner)?.c_type(Form::Host, names), dimension))
        }
        FieldKind::Value(ty) if offset % WORD + bits <= WORD => match Passed::of(ty, bits) {
            Passed::Bytes(_) => None,
            passed if is_words => Some((passed.integer(bits), dimension)),
            passed => field
                .count()
                .is_none()
                .then(|| number(passed, offset, bits)),
        },
        _ => None,
    })
}

/// A plain integer for 8, 16 or 32 aligned bits, and otherwise a bit-field.
fn number(passed: Passed, offset: usize, bits: usize) -> (String, String) {
    if matches!(bits, 8 | 16 | WORD) && offset % bits == 0 {
        return (passed.integer(bits), String::new());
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
    names: NameSpace,
    /// The declarations, grouped by the word in which they start, the most significant first.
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
    ) -> Result<(), CHeaderError> {
        let (kind, item, remark) = match field {
            Some(field) => (
                "opaque",
                layout.item(field),
                format!(" /* {} */", field.name()),
            ),
            None => ("reserved", layout.reserved_item(), String::new()),
        };
        while start < end {
            let words = if start % WORD == 0 {
                (end - start) / WORD
            } else {
                0
            };
            let bits = match words {
                0 => (end - start).min(WORD - start % WORD),
                _ => words * WORD,
            };
            let (ty, suffix) = match words {
                0 | 1 => number(Passed::Unsigned, start, bits),
                _ => ("uint32_t".into(), format!("[{words}]")),
            };
            let name = self.names.claim(format!("{kind}_at_{start}"), &item)?;
            self.push(start, format!("{ty} {name}{suffix};{remark}"));
            start += bits;
        }
        Ok(())
    }
}
