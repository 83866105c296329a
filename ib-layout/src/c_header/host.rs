//! The members of a host overlay.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::CHeaderError;
use super::layout::Layout;
use super::names::{self, Names, Scope};
use super::syntax::Passed;
use super::window::{self, Form};
use crate::schema::{Field, FieldKind};

const WORD: usize = 32;

/// The body of the struct.
pub(super) fn members(layout: &Layout<'_>, names: &Names) -> Result<String, CHeaderError> {
    let mut members = Members::default();
    let mut offset = 0;
    for field in layout.fields() {
        members.fill(offset..field.offset(), None, layout)?;
        offset = field.offset() + field.total_bits();
        match declarator(field, layout, names)? {
            Some((ty, suffix)) => {
                let name = names::member(field.name());
                let name = members.scope.claim(name, &layout.item(field))?;
                members.push(field.offset(), format!("{ty} {name}{suffix};"));
            }
            None => members.fill(field.offset()..offset, Some(field), layout)?,
        }
    }
    members.fill(
        offset..8 * Form::Host.size(layout.schema.size()),
        None,
        layout,
    )?;
    Ok(members.in_both_orders(names))
}

/// What comes before and after a field's name, if it can be a member: if it is a number within one
/// word, or is made of whole words that each mean something alone.
fn declarator(
    field: &Field,
    layout: &Layout<'_>,
    names: &Names,
) -> Result<Option<(String, String)>, CHeaderError> {
    let (offset, bits) = (field.offset(), field.bits());
    let is_words = offset % WORD == 0 && bits % WORD == 0 && window::gap(field).is_none();
    let dimension = (field.count()).map_or(String::new(), |count| format!("[{count}]"));
    Ok(match field.kind() {
        FieldKind::Layout(inner) if is_words => {
            let tag = layout.tag_of(inner, Form::Host, names)?;
            Some((format!("struct {tag}"), dimension))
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

/// A plain integer where the bits are one, and otherwise a bit-field.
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
    scope: Scope,
    /// The declarations that start in each word that has any, from its most significant bit.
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
            let name = self.scope.claim(format!("{kind}_at_{start}"), &item)?;
            self.push(start, format!("{ty} {name}{suffix};{remark}"));
            start += bits;
        }
        Ok(())
    }

    /// A big-endian compiler fills a word from the top, and a little-endian one from the bottom.
    fn in_both_orders(&self, names: &Names) -> String {
        let line = |declaration: &String| format!("    {declaration}\n");
        let mut code = String::new();
        for run in self.words.chunk_by(|a, b| (a.len() == 1) == (b.len() == 1)) {
            let big: String = run.iter().flatten().map(line).collect();
            let little: String = run
                .iter()
                .flat_map(|word| word.iter().rev())
                .map(line)
                .collect();
            if big == little {
                code += &big;
            } else {
                let is_big = format!("{}BIG_ENDIAN_", names.macro_prefix);
                code += &format!("#if {is_big}\n{big}#else\n{little}#endif\n");
            }
        }
        code
    }
}
