//! Which bits of a layout are secret.

use core::ops::Range;

use crate::schema::{Field, FieldKind, Schema};

/// Whether a field, an overlay or a join makes a secret of any of these bits.
pub fn holds_secret(schema: &Schema, bits: &Range<usize>) -> bool {
    schema.fields().iter().any(|field| marks(field, bits)) || is_secret_otherwise(schema, bits)
}

/// Whether an overlay or a join makes a secret of any of these bits.
pub(super) fn is_secret_otherwise(schema: &Schema, bits: &Range<usize>) -> bool {
    let mut secret_joins = schema.joins().iter().filter(|join| join.is_secret());
    schema.overlays().iter().any(|overlay| marks(overlay, bits))
        || secret_joins.any(|join| schema.parts(join).any(|part| touches(part, bits)))
}

fn touches(field: &Field, bits: &Range<usize>) -> bool {
    field.offset < bits.end && bits.start < field.end()
}

fn marks(field: &Field, bits: &Range<usize>) -> bool {
    match field.kind {
        _ if !touches(field, bits) => false,
        _ if field.is_secret() => true,
        FieldKind::Layout(inner) => (0..field.elements()).any(|index| {
            let start = field.element(index).offset;
            let inside = bits.start.saturating_sub(start)..bits.end.saturating_sub(start);
            holds_secret(inner, &inside)
        }),
        _ => false,
    }
}
