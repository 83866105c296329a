//! The bodies of generated accessors.
//!
//! Conversions arrive as arguments and not as bounds, so that a field of the wrong type fails in
//! one way only, and the compiler folds the repeats into one error.

use core::marker::PhantomData;

use bytemuck::Pod;

use super::member::{Member, constant_place, place_of};
use crate::bits;
use crate::place::Place;
use crate::preset::Presets;
use crate::{Array, ArrayMut, FieldError, IbLayout, IbWire};

/// Member `I` of the wire type `W`.
struct Of<W, const I: usize>(PhantomData<W>);

impl<W: IbWire, const I: usize> Of<W, I> {
    const PLACE: &'static Place = constant_place!(W::Layout, I);

    /// For a tagged overlay, the place of its tag and the bits there for which it applies.
    const TAG: &'static (Place, u128) = &match W::Layout::SCHEMA.members[I].tag {
        Some(tag) => {
            let place = place_of::<W::Layout>(tag.field);
            (place, place.narrow(tag.raw))
        }
        None => panic!("the overlay has no tag"),
    };
}

#[inline(always)]
pub const fn get<W: IbWire, const I: usize>(wire: &W, _: Member<I>) -> u128 {
    let bits = Of::<W, I>::PLACE.read_bits(bytes_of(wire));
    if const { Of::<W, I>::PLACE.signed } {
        Of::<W, I>::PLACE.extend(bits)
    } else {
        bits
    }
}

#[inline(always)]
#[track_caller]
pub const fn set<W: IbWire, const I: usize>(wire: &mut W, member: Member<I>, raw: u128) {
    or_panic(try_set(wire, member, raw));
}

#[inline(always)]
#[track_caller]
pub const fn with<W: IbWire, const I: usize>(mut wire: W, member: Member<I>, raw: u128) -> W {
    set(&mut wire, member, raw);
    wire
}

#[inline(always)]
pub const fn try_set<W: IbWire, const I: usize>(
    wire: &mut W,
    _: Member<I>,
    raw: u128,
) -> Result<(), FieldError> {
    let place = Of::<W, I>::PLACE;
    let result = place.check(raw);
    if result.is_ok() {
        place.write_bits(bytes_of_mut(wire), place.narrow(raw));
    }
    result
}

#[inline(always)]
#[track_caller]
pub const fn or_panic(result: Result<(), FieldError>) {
    if let Err(error) = result {
        error.panic()
    }
}

/// Appends the bits of the next part of a join to `high`.
#[inline(always)]
pub const fn append_part<W: IbWire, const I: usize>(wire: &W, _: Member<I>, high: u128) -> u128 {
    let part = Of::<W, I>::PLACE;
    high << part.span.bits | part.read_bits(bytes_of(wire))
}

/// Turns the appended parts of a join into its value.
#[inline(always)]
pub const fn joined<W: IbWire, const I: usize>(_: &W, _: Member<I>, bits: u128) -> u128 {
    Of::<W, I>::PLACE.extend(bits)
}

#[inline(always)]
pub const fn check_join<W: IbWire, const I: usize>(
    _: &W,
    _: Member<I>,
    raw: u128,
) -> Result<(), FieldError> {
    Of::<W, I>::PLACE.check(raw)
}

/// Writes the low bits of `raw` to a part of a join, and returns the bits above them.
#[inline(always)]
pub const fn write_part<W: IbWire, const I: usize>(wire: &mut W, _: Member<I>, raw: u128) -> u128 {
    let part = Of::<W, I>::PLACE;
    part.write_bits(bytes_of_mut(wire), raw & bits::ones(part.span.bits));
    raw >> part.span.bits
}

#[inline(always)]
pub const fn array<W: IbWire, const I: usize, T, const N: usize>(
    wire: &W,
    _: Member<I>,
) -> Array<'_, T, N> {
    Array {
        bytes: bytes_of(wire),
        place: Of::<W, I>::PLACE,
        element: PhantomData,
    }
}

#[inline(always)]
pub const fn array_mut<W: IbWire, const I: usize, T, const N: usize>(
    wire: &mut W,
    _: Member<I>,
) -> ArrayMut<'_, T, N> {
    ArrayMut {
        bytes: bytes_of_mut(wire),
        place: Of::<W, I>::PLACE,
        element: PhantomData,
    }
}

#[inline(always)]
pub fn get_array<W: IbWire, const I: usize, T, const N: usize>(
    wire: &W,
    _: Member<I>,
    decode: impl Fn(u128) -> T,
) -> [T; N] {
    Of::<W, I>::PLACE.read_elements(bytes_of(wire), decode)
}

#[inline(always)]
pub fn try_set_array<W: IbWire, const I: usize, T, const N: usize>(
    wire: &mut W,
    _: Member<I>,
    values: &[T; N],
    encode: impl Fn(&T) -> u128,
) -> Result<(), FieldError> {
    Of::<W, I>::PLACE.check_elements(values, &encode)?;
    Of::<W, I>::PLACE.write_elements(bytes_of_mut(wire), values, encode);
    Ok(())
}

#[inline(always)]
pub fn unpack_each<W, T, const N: usize>(wires: &[W; N], unpack: impl Fn(&W) -> T) -> [T; N] {
    core::array::from_fn(|index| unpack(&wires[index]))
}

/// Where a `B` that is member `I` starts in a `W`. It fails to compile unless all of it is inside.
const fn start_of<W: IbWire, const I: usize, B>() -> usize {
    let start = Of::<W, I>::PLACE.span.offset / 8;
    assert!(align_of::<B>() == 1 && start + size_of::<B>() <= size_of::<W>());
    start
}

/// Borrows a byte array, a nested layout or an array of them.
#[inline(always)]
pub const fn borrow<W: IbWire, const I: usize, B: Pod>(wire: &W, _: Member<I>) -> &B {
    let start = const { start_of::<W, I, B>() };
    // SAFETY: `start_of` shows that a whole `B` lies inside `wire` and that any address is aligned
    // for one. Both types are `Pod`, so the bytes are initialised and are a valid `B`.
    unsafe { &*(wire as *const W).byte_add(start).cast() }
}

#[inline(always)]
pub const fn borrow_mut<W: IbWire, const I: usize, B: Pod>(wire: &mut W, _: Member<I>) -> &mut B {
    let start = const { start_of::<W, I, B>() };
    // SAFETY: as in `borrow`. The borrow is exclusive, and a `Pod` type has no padding, so whatever
    // is written through the result leaves a valid `W`.
    unsafe { &mut *(wire as *mut W).byte_add(start).cast() }
}

#[inline(always)]
pub const fn replace<W: IbWire, const I: usize, B: Pod>(wire: &mut W, member: Member<I>, value: B) {
    *borrow_mut(wire, member) = value;
}

/// Borrows a tagged overlay, if it applies.
#[inline(always)]
pub const fn borrow_tagged<W: IbWire, const I: usize, B: Pod>(
    wire: &W,
    member: Member<I>,
) -> Option<&B> {
    match Of::<W, I>::TAG.0.read_bits(bytes_of(wire)) == Of::<W, I>::TAG.1 {
        true => Some(borrow(wire, member)),
        false => None,
    }
}

#[inline(always)]
pub const fn borrow_tagged_mut<W: IbWire, const I: usize, B: Pod>(
    wire: &mut W,
    member: Member<I>,
) -> Option<&mut B> {
    match borrow_tagged::<W, I, B>(wire, member) {
        Some(_) => Some(borrow_mut(wire, member)),
        None => None,
    }
}

/// Writes the tag last, since it may lie inside the overlay.
#[inline(always)]
pub const fn replace_tagged<W: IbWire, const I: usize, B: Pod>(
    wire: &mut W,
    member: Member<I>,
    value: B,
) {
    replace(wire, member, value);
    Of::<W, I>::TAG
        .0
        .write_bits(bytes_of_mut(wire), Of::<W, I>::TAG.1);
}

#[inline(always)]
pub fn default_wire<W: IbWire>() -> W {
    if Presets::<W>::ANY {
        W::DEFAULT
    } else {
        W::zeroed()
    }
}

/// bytemuck has this as a `const fn` only behind a feature.
pub(crate) const fn zeroed<W: Pod>() -> W {
    // SAFETY: any bytes are a valid `Pod` value.
    unsafe { core::mem::zeroed() }
}

/// bytemuck's function of this name is not `const`.
#[inline(always)]
const fn bytes_of<W: Pod>(wire: &W) -> &[u8] {
    // SAFETY: these are the bytes of `wire`, and those of a `Pod` type are all initialised.
    unsafe { &*core::ptr::slice_from_raw_parts(wire as *const W as *const u8, size_of::<W>()) }
}

#[inline(always)]
pub(crate) const fn bytes_of_mut<W: Pod>(wire: &mut W) -> &mut [u8] {
    // SAFETY: as in `bytes_of`. The borrow is exclusive, and any bytes are a valid `Pod` value.
    unsafe { &mut *core::ptr::slice_from_raw_parts_mut(wire as *mut W as *mut u8, size_of::<W>()) }
}
