//! The table in the wire type's documentation.
//!
//! A macro cannot ask for the width of a named type, so the table has the numbers that follow from
//! primitives, `bits`, `at` and `size`, and leaves the others blank.

use std::fmt::Write;

use super::accessors;
use super::model::{Layout, Member, Order};
use crate::syntax::Number;

/// A field or a reserved range.
struct Row {
    offset: Option<usize>,
    bits: Option<usize>,
    description: String,
}

pub(super) fn wire_doc(layout: &Layout<'_>) -> String {
    let mut rows: Vec<_> = layout.fields().flat_map(rows).collect();
    let end = layout
        .size
        .as_ref()
        .and_then(|size| size.literal?.checked_mul(8));
    fill_in(&mut rows, end);

    let mut doc = format!(
        "`{}` as {}-endian bytes, with an accessor for each field.\n",
        layout.name,
        if layout.order == Order::Big {
            "big"
        } else {
            "little"
        }
    );
    if !rows.is_empty() {
        doc.push_str("\n| Bit | Width | Field | Type |\n|--:|--:|---|---|\n");
    }
    let cell = |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
    for row in rows {
        let _ = writeln!(
            doc,
            "| {} | {} | {} |",
            cell(row.offset),
            cell(row.bits),
            row.description
        );
    }
    doc
}

fn rows(field: &Member<'_>) -> impl Iterator<Item = Row> + use<> {
    let options = &field.options;
    let reserved = |bits: &Number| Row {
        offset: None,
        bits: bits.literal,
        description: "reserved | ".into(),
    };
    let ty = accessors::owned_type(field)
        .to_string()
        .replace(" :: ", "::")
        .replace(" ;", ";")
        .replace('|', "\\|");
    let row = Row {
        offset: options.at.as_ref().and_then(|at| at.literal),
        bits: width(field),
        description: format!("`{}` | `{ty}`", field.label()),
    };
    [
        options.reserved_before.as_ref().map(reserved),
        Some(row),
        options.reserved_after.as_ref().map(reserved),
    ]
    .into_iter()
    .flatten()
}

fn width(field: &Member<'_>) -> Option<usize> {
    let element = match &field.options.bits {
        Some(bits) => bits.literal?,
        None => field.primitive()?.bits(),
    };
    let count = field
        .count
        .as_ref()
        .map_or(Some(1), |count| count.literal)?;
    let gap = field
        .options
        .gap
        .as_ref()
        .map_or(Some(0), |gap| gap.bits.literal)?;
    element.checked_mul(count)?.checked_add(gap)
}

/// Works forwards from the start and then backwards from `end`.
fn fill_in(rows: &mut [Row], end: Option<usize>) {
    let mut offset = Some(0);
    for row in rows.iter_mut() {
        row.offset = row.offset.or(offset);
        offset = row.offset.and_then(|offset| offset.checked_add(row.bits?));
    }
    let mut next = end;
    for row in rows.iter_mut().rev() {
        row.offset = row.offset.or_else(|| next?.checked_sub(row.bits?));
        row.bits = row.bits.or_else(|| next?.checked_sub(row.offset?));
        next = row.offset;
    }
}
