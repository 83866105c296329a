//! The members of a bit map, which has a byte for each bit.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::layout::Layout;
use super::names::{self, NameSpace, Names};
use super::syntax::dimension;
use crate::schema::cursor::Piece;
use crate::schema::{FieldKind, Gap};

/// The body of the struct.
pub(super) fn members(layout: &Layout<'_>, names: &mut Names) -> String {
    let (mut taken, mut members) = (NameSpace::default(), Vec::new());
    for piece in layout.scope().pieces() {
        let spot = match piece {
            // C has no empty members.
            Piece::Field(spot) if spot.bits() == 0 => continue,
            Piece::Field(spot) => spot,
            Piece::Reserved(bits) => {
                let name = format!("reserved_at_{}", bits.start);
                let name = names.member(&mut taken, name, &layout.reserved_item());
                members.push((bits.start, format!("    uint8_t {name}[{}];\n", bits.len())));
                continue;
            }
        };
        let field = spot.field;
        let (ty, width) = match field.kind() {
            FieldKind::Layout(inner) => {
                let words = layout.nested(inner, names).words;
                (format!("struct {}{words}_bits", names.prefix), None)
            }
            _ => ("uint8_t".into(), Some(field.bits())),
        };
        let mut declare = |offset: usize, name: String, count: Option<usize>| {
            let name = names.member(&mut taken, name, &layout.item(field));
            let dimensions = dimension(count) + &dimension(width);
            members.push((offset, format!("    {ty} {name}{dimensions};\n")));
        };
        let name = names::member(layout.member(field));
        if let (Some(count), Gap { after, bits: 1.. }) = (spot.count(), field.gap) {
            declare(spot.offset(), name, Some(after));
            let rest = format!("{}_after_gap", layout.member(field));
            declare(spot.element(after).offset(), rest, Some(count - after));
        } else {
            declare(spot.offset(), name, spot.count());
        }
    }
    // A gap belongs between the halves of its array.
    members.sort();
    members.into_iter().map(|(_, member)| member).collect()
}
