//! The members of a bit map, which has a byte for each bit.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::CHeaderError;
use super::layout::Layout;
use super::names::{self, Names, Scope};
use super::window;
use crate::schema::FieldKind;

/// The body of the struct.
pub(super) fn members(layout: &Layout<'_>, names: &Names) -> Result<String, CHeaderError> {
    let mut scope = Scope::default();
    let mut members = Vec::new();
    for range in layout.schema.reserved() {
        let name = format!("reserved_at_{}", range.start);
        let name = scope.claim(name, &layout.reserved_item())?;
        members.push((
            range.start,
            format!("    uint8_t {name}[{}];\n", range.len()),
        ));
    }
    for field in layout.fields() {
        let (ty, width) = match field.kind() {
            FieldKind::Layout(inner) => {
                let words = layout.words_of(inner)?;
                (
                    format!("struct {}{words}_bits", names.prefix),
                    String::new(),
                )
            }
            _ => ("uint8_t".into(), format!("[{}]", field.bits())),
        };
        let mut declare = |offset: usize, name: String, count: Option<usize>| {
            let name = scope.claim(name, &layout.item(field))?;
            let count = count.map_or(String::new(), |count| format!("[{count}]"));
            members.push((offset, format!("    {ty} {name}{count}{width};\n")));
            Ok(())
        };
        let name = names::member(field.name());
        match window::gap(field).zip(field.count()) {
            None => declare(field.offset(), name, field.count())?,
            Some(((after, skipped), count)) => {
                declare(field.offset(), name, Some(after))?;
                let rest = field.offset() + after * field.bits() + skipped;
                declare(
                    rest,
                    format!("{}_after_gap", field.name()),
                    Some(count - after),
                )?;
            }
        }
    }
    members.sort();
    Ok(members.into_iter().map(|(_, member)| member).collect())
}
