//! `default` and `fixed`: the bytes that a layout starts as, and the check of those that must stay.

use core::marker::PhantomData;

use crate::macro_support::{bytes_of_mut, zeroed};
use crate::place::Place;
use crate::schema::cursor::Scope;
use crate::schema::{FieldKind, Schema};
use crate::{FieldError, IbLayout, IbWire, bits};

/// What the schema of the wire type `W` says, worked out only if a program asks.
pub(crate) struct Presets<W>(PhantomData<W>);

impl<W: IbWire> Presets<W> {
    pub(crate) const ANY: bool = has(W::Layout::SCHEMA, Sought::Default);
    pub(crate) const ANY_FIXED: bool = has(W::Layout::SCHEMA, Sought::Fixed);
    const ANY_FIXED_IN_OVERLAYS: bool = has(W::Layout::SCHEMA, Sought::FixedInOverlay);
    pub(crate) const DEFAULT: W = filled(false);
    /// Ones in the bits of fixed fields.
    const FIXED_BITS: W = filled(true);

    /// Finds the first fixed field that differs, among the fields and those nested in them.
    #[inline(always)]
    pub(crate) fn check_fields(wire: &W) -> Result<(), FieldError> {
        if !Self::ANY_FIXED {
            return Ok(());
        }
        let (bytes, expected, mask) = (wire.as_ref(), Self::DEFAULT, Self::FIXED_BITS);
        let pairs = expected.as_ref().iter().zip(mask.as_ref()).zip(bytes);
        match pairs.fold(0, |wrong, ((expected, mask), byte)| {
            wrong | (byte ^ expected) & mask
        }) {
            0 => Ok(()),
            _ => check(Scope::new(W::Layout::SCHEMA, 0), bytes, false),
        }
    }

    /// The same, and in the tagged overlays that apply.
    #[inline]
    pub(crate) fn check_all(wire: &W) -> Result<(), FieldError> {
        match Self::ANY_FIXED_IN_OVERLAYS {
            true => check(Scope::new(W::Layout::SCHEMA, 0), wire.as_ref(), true),
            false => Self::check_fields(wire),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Sought {
    /// A field with a `default` or `fixed` value.
    Default,
    Fixed,
    /// A `fixed` field inside a tagged overlay.
    FixedInOverlay,
}

/// Whether a layout has such a field, nested ones included.
pub(crate) const fn has(schema: &Schema, sought: Sought) -> bool {
    let mut index = 0;
    while index < schema.field_count + schema.overlay_count {
        let (field, is_overlay) = (&schema.members[index], index >= schema.field_count);
        let is_found = match (field.kind, sought) {
            (FieldKind::Layout(inner), _) if !is_overlay => has(inner, sought),
            (FieldKind::Layout(inner), Sought::FixedInOverlay) if field.tag.is_some() => {
                has(inner, Sought::Fixed) || has(inner, sought)
            }
            (_, Sought::Default) => !field.preset.is_empty(),
            (_, Sought::Fixed) => field.fixed,
            (_, Sought::FixedInOverlay) => false,
        };
        if is_found && field.total_bits() != 0 {
            return true;
        }
        index += 1;
    }
    false
}

/// Zeros but for the defaults or, `as_mask`, ones in the fixed fields.
const fn filled<W: IbWire>(as_mask: bool) -> W {
    let mut wire = zeroed();
    if Presets::<W>::ANY {
        fill(W::Layout::SCHEMA, bytes_of_mut(&mut wire), as_mask);
    }
    wire
}

const fn fill(schema: &Schema, bytes: &mut [u8], as_mask: bool) {
    let mut number = 0;
    while number < schema.field_count {
        let field = &schema.members[number];
        let count = match field.kind {
            FieldKind::Layout(_) => field.elements(),
            _ if as_mask && !field.fixed => 0,
            _ => field.preset.len(),
        };
        let mut index = 0;
        while index < count {
            if let FieldKind::Layout(inner) = field.kind {
                let rest = bytes.split_at_mut(field.element(index).offset / 8).1;
                fill(inner, rest.split_at_mut(inner.size).0, as_mask);
            } else {
                let raw = if as_mask {
                    u128::MAX
                } else {
                    field.preset[index]
                };
                let place = Place::new(field, schema.size).element(index, count, schema.size);
                place.write_bits(bytes, raw & bits::ones(field.bits));
            }
            index += 1;
        }
        number += 1;
    }
}

#[cold]
fn check(scope: Scope<'_>, message: &[u8], in_overlays: bool) -> Result<(), FieldError> {
    let overlays = scope.applying(message, true).filter(|_| in_overlays);
    for spot in scope.fields().chain(overlays) {
        if let Some((one, _)) = spot.unlike_fixed(message) {
            let found = one.read(message).unwrap_or(0);
            return Err(FieldError::not_fixed(
                one.field,
                one.index.unwrap_or(0),
                found,
            ));
        }
        let layouts = spot.elements().chain([spot]).filter_map(|one| one.inner());
        for inner in layouts {
            check(inner, message, in_overlays)?;
        }
    }
    Ok(())
}
