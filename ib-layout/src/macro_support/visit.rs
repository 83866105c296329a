//! The calls with which a generated `__visit` gives each field to a sink.

use super::member::{Member, constant_place};
use crate::IbLayout;
use crate::pack::Sink;

/// Visits up to eight fields in a row that each hold one value, since one call compiles faster than
/// eight. The loop is written out so that each place is a constant.
#[inline(always)]
pub fn visit_scalars<L: IbLayout, const I: usize, const N: usize>(
    _: &L,
    _: Member<I>,
    sink: &mut impl Sink,
    raws: [u128; N],
) -> bool {
    macro_rules! each {
        ($($index:literal)*) => {
            $(if const { $index < N }
                && !sink.value(constant_place!(L, I + $index % N), raws[$index % N])
            {
                return false;
            })*
        };
    }
    const { assert!(N <= 8) };
    each!(0 1 2 3 4 5 6 7);
    true
}

#[inline(always)]
pub fn visit_bytes<L: IbLayout, const I: usize, const N: usize>(
    _: &L,
    _: Member<I>,
    sink: &mut impl Sink,
    bytes: &[u8; N],
) -> bool {
    sink.bytes(constant_place!(L, I), bytes)
}

#[inline(always)]
pub fn visit_values<L: IbLayout, const I: usize, T, const N: usize>(
    _: &L,
    _: Member<I>,
    sink: &mut impl Sink,
    values: &[T; N],
    encode: impl Fn(&T) -> u128,
) -> bool {
    sink.values(constant_place!(L, I), values, encode)
}

#[inline(always)]
pub fn visit_layout<L: IbLayout, const I: usize, T, S: Sink>(
    outer: &L,
    member: Member<I>,
    sink: &mut S,
    value: &T,
    visit: impl Fn(&T, &mut S) -> bool,
) -> bool {
    visit_layouts(outer, member, sink, core::array::from_ref(value), visit)
}

#[inline(always)]
pub fn visit_layouts<L: IbLayout, const I: usize, T, S: Sink, const N: usize>(
    _: &L,
    _: Member<I>,
    sink: &mut S,
    values: &[T; N],
    visit: impl Fn(&T, &mut S) -> bool,
) -> bool {
    sink.layouts(constant_place!(L, I), values, visit)
}
