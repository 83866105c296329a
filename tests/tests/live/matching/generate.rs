//! Random queries that come close to real records.

use std::ops::Range;

use fastrand::Rng;
use ib_layout::schema::{FieldKind, Leaf, ValueSchema};
use ib_layout::{IbValue, IbWire};
use ib_mad_types::sa::{ComponentMask, Query, Record};
use ib_mad_types::{Gid, GidPrefix, PKey, Selector};

/// A query for a few fields of one of `records`. Some are taken from another, and some are a little off.
///
/// Each field in `identity` is there half of the time, which keeps many answers within one MAD.
pub(super) fn query<R: Record>(
    rng: &mut Rng,
    records: &[R::Wire],
    identity: ComponentMask<R>,
) -> Query<R> {
    let mut template = *rng.choice(records).unwrap();
    let mut fields = 0;
    R::SCHEMA.walk(|_| fields += 1);
    let (mut mask, mut after_selector) = (0, false);
    R::SCHEMA.walk(|leaf| {
        let chosen = match leaf.component_mask() & identity.bits() {
            0 if after_selector => rng.u8(..4) != 0,
            0 => rng.usize(..fields) < 3,
            _ => rng.bool(),
        };
        after_selector = chosen && is(leaf, Selector::SCHEMA);
        if !chosen {
            return;
        }
        mask |= leaf.component_mask();
        match rng.u8(..6) {
            0 => copy(
                rng.choice(records).unwrap().as_ref(),
                template.as_bytes_mut(),
                bits(leaf),
            ),
            1 | 2 => nudge(rng, leaf, template.as_bytes_mut()),
            3 | 4 if after_selector => nudge(rng, leaf, template.as_bytes_mut()),
            _ => {}
        }
    });
    Query::from_parts(template, ComponentMask::from_bits(mask))
}

/// Changes a P_Key's membership, a GID's prefix, or the low two bits of anything.
fn nudge(rng: &mut Rng, leaf: &Leaf<'_>, record: &mut [u8]) {
    let bits = bits(leaf);
    if is(leaf, PKey::SCHEMA) && rng.bool() {
        flip(record, bits.start);
    } else if is(leaf, Gid::SCHEMA) && rng.bool() {
        let prefix = GidPrefix::LINK_LOCAL.0.to_be_bytes();
        record[bits.start / 8..][..prefix.len()].copy_from_slice(&prefix);
    } else {
        let change = rng.u8(1..4);
        for (place, bit) in bits.rev().take(2).enumerate() {
            if change >> place & 1 == 1 {
                flip(record, bit);
            }
        }
    }
}

fn is(leaf: &Leaf<'_>, value: &ValueSchema) -> bool {
    matches!(leaf.field().kind(), FieldKind::Value(kind) if kind == value)
}

fn bits(leaf: &Leaf<'_>) -> Range<usize> {
    leaf.offset()..leaf.offset() + leaf.bits()
}

fn flip(record: &mut [u8], bit: usize) {
    record[bit / 8] ^= 0x80 >> (bit % 8);
}

fn copy(from: &[u8], to: &mut [u8], bits: Range<usize>) {
    for bit in bits {
        to[bit / 8] ^= (to[bit / 8] ^ from[bit / 8]) & 0x80 >> (bit % 8);
    }
}
