//! Checking that every field of an owned value fits.

use super::Sink;
use crate::place::{Place, is_narrowed};
use crate::schema::{FieldKind, Schema};
use crate::{FieldError, IbLayout};

/// Only widths below this are pooled. Wider ones seldom repeat.
const WIDTHS: usize = 8;

/// How many values must have one width before a pool takes fewer instructions than their own tests.
const WORTH_A_POOL: usize = 5;

/// Finds the first field of `value` that is too wide.
#[inline(always)]
pub(crate) fn check<L: IbLayout>(value: &L) -> Result<(), FieldError> {
    if const { pooled_widths(L::SCHEMA) != 0 } {
        let mut pools = Pools {
            widths: const { pooled_widths(L::SCHEMA) },
            pools: [0; WIDTHS],
        };
        if value.__visit(&mut pools) && pools.fit() {
            return Ok(());
        }
        crate::error::cold_path();
    }
    let mut first = FirstError(Ok(()));
    value.__visit(&mut first);
    first.0
}

/// Finds the field that does not fit.
struct FirstError(Result<(), FieldError>);

impl Sink for FirstError {
    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    fn value(&mut self, place: &Place, raw: u128) -> bool {
        if let Err(error) = place.check(raw) {
            self.0 = Err(error);
            return false;
        }
        true
    }
}

/// Finds only whether every field fits. Values of one width are ORed together, and tested once.
struct Pools {
    widths: u8,
    pools: [u128; WIDTHS],
}

impl Pools {
    #[inline(always)]
    fn fit(&self) -> bool {
        // Written out, so that every index is a constant before any loop would be unrolled.
        let [_, one, two, three, four, five, six, seven] = self.pools;
        one < 2 && two < 4 && three < 8 && four < 16 && five < 32 && six < 64 && seven < 128
    }
}

impl Sink for Pools {
    #[inline(always)]
    fn value(&mut self, place: &Place, raw: u128) -> bool {
        let bits = place.span.bits;
        if place.is_narrowed && bits < WIDTHS && self.widths >> bits & 1 != 0 {
            self.pools[bits] |= raw;
            return true;
        }
        crate::bits::fits(raw, bits, place.signed)
    }
}

/// A bit for each width that is worth a pool. Pools would only slow an unoptimised build.
const fn pooled_widths(schema: &Schema) -> u8 {
    if cfg!(unoptimised) {
        return 0;
    }
    let mut counts = [0; WIDTHS];
    count_narrowed(schema, 1, &mut counts);
    let (mut widths, mut bits) = (0, 1);
    while bits < WIDTHS {
        widths |= ((counts[bits] >= WORTH_A_POOL) as u8) << bits;
        bits += 1;
    }
    widths
}

/// Counts the narrowed values in `copies` of a layout, by width.
const fn count_narrowed(schema: &Schema, copies: usize, counts: &mut [usize; WIDTHS]) {
    let mut index = 0;
    while index < schema.field_count {
        let field = &schema.members[index];
        let copies = copies.saturating_mul(field.elements());
        if let FieldKind::Layout(inner) = field.kind {
            count_narrowed(inner, copies, counts);
        } else if field.bits < WIDTHS && is_narrowed(field) {
            counts[field.bits] = counts[field.bits].saturating_add(copies);
        }
        index += 1;
    }
}
