//! The bodies of generated accessors.
//!
//! Conversions arrive as arguments and not as bounds, so that a field of the wrong type fails in
//! one way only, and the compiler folds the repeats into one error.

use core::marker::PhantomData;

use bytemuck::Pod;

use crate::bits::{self, Span};
use crate::place::Place;
use crate::schema::Schema;
use crate::{Array, ArrayMut, FieldError, Key};

pub const fn key<L, T>(schema: &Schema, index: usize) -> Key<L, T> {
    Key::new(Place::new(&schema.members[index], schema.size))
}

pub const fn join_key<L, T>(schema: &Schema, index: usize, parts: &'static [Span]) -> Key<L, T> {
    Key::new(Place {
        parts,
        ..key::<L, T>(schema, index).place
    })
}

pub const fn part<L, T>(key: Key<L, T>) -> Span {
    key.place.span
}

#[inline(always)]
pub const fn get<L, T, const SIZE: usize>(key: Key<L, T>, bytes: &[u8; SIZE]) -> u128 {
    let bits = key.place.read_bits(bytes);
    if key.place.signed {
        key.place.extend(bits)
    } else {
        bits
    }
}

#[inline(always)]
#[track_caller]
pub const fn set<L, T, const SIZE: usize>(key: Key<L, T>, bytes: &mut [u8; SIZE], raw: u128) {
    or_panic(try_set(key, bytes, raw));
}

#[inline(always)]
pub const fn try_set<L, T, const SIZE: usize>(
    key: Key<L, T>,
    bytes: &mut [u8; SIZE],
    raw: u128,
) -> Result<(), FieldError> {
    let result = key.place.check(raw);
    if result.is_ok() {
        key.place.write_bits(bytes, key.place.narrow(raw));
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
pub const fn append_part<L, T>(high: u128, part: Key<L, T>, bytes: &[u8]) -> u128 {
    high << part.place.span.bits | part.place.read_bits(bytes)
}

/// Turns the appended parts of `join` into its value.
#[inline(always)]
pub const fn joined<L, T>(join: Key<L, T>, bits: u128) -> u128 {
    join.place.extend(bits)
}

#[inline(always)]
pub const fn check_join<L, T>(join: Key<L, T>, raw: u128) -> Result<(), FieldError> {
    join.place.check(raw)
}

/// Writes the low bits of `raw` to a part of a join, and returns the bits above them.
#[inline(always)]
pub const fn write_part<L, T>(raw: u128, part: Key<L, T>, bytes: &mut [u8]) -> u128 {
    part.place
        .write_bits(bytes, raw & bits::ones(part.place.span.bits));
    raw >> part.place.span.bits
}

#[inline(always)]
pub const fn array<L, T, const N: usize>(key: Key<L, [T; N]>, bytes: &[u8]) -> Array<'_, T, N> {
    Array {
        bytes,
        place: key.place,
        element: PhantomData,
    }
}

#[inline(always)]
pub const fn array_mut<L, T, const N: usize>(
    key: Key<L, [T; N]>,
    bytes: &mut [u8],
) -> ArrayMut<'_, T, N> {
    ArrayMut {
        bytes,
        place: key.place,
        element: PhantomData,
    }
}

#[inline(always)]
pub fn get_array<L, T, const N: usize>(
    key: Key<L, [T; N]>,
    bytes: &[u8],
    decode: impl Fn(u128) -> T,
) -> [T; N] {
    key.place.read_elements(bytes, decode)
}

#[inline(always)]
pub fn try_set_array<L, T, const N: usize>(
    key: Key<L, [T; N]>,
    bytes: &mut [u8],
    values: &[T; N],
    encode: impl Fn(&T) -> u128,
) -> Result<(), FieldError> {
    key.place.check_elements(values, &encode)?;
    key.place.write_elements(bytes, values, encode);
    Ok(())
}

#[inline(always)]
pub fn unpack_each<W, T, const N: usize>(wires: &[W; N], unpack: impl Fn(&W) -> T) -> [T; N] {
    core::array::from_fn(|index| unpack(&wires[index]))
}

/// Borrows a byte array, a nested layout or an array of them. bytemuck's casts are not `const`.
#[inline(always)]
pub const fn borrow<L, T, W: Pod>(key: Key<L, T>, bytes: &[u8]) -> &W {
    let rest = bytes.split_at(key.place.span.offset / 8).1;
    assert!(align_of::<W>() == 1 && size_of::<W>() <= rest.len());
    // SAFETY: the assertion shows that `rest` holds a whole `W` and that any address is aligned for
    // one. Any bytes are a valid `W`, since it is `Pod`. The result keeps the lifetime of `bytes`.
    unsafe { &*rest.as_ptr().cast() }
}

#[inline(always)]
pub const fn borrow_mut<L, T, W: Pod>(key: Key<L, T>, bytes: &mut [u8]) -> &mut W {
    let rest = bytes.split_at_mut(key.place.span.offset / 8).1;
    assert!(align_of::<W>() == 1 && size_of::<W>() <= rest.len());
    // SAFETY: as in `borrow`. The borrow of `bytes` is exclusive, and a `Pod` type has no padding,
    // so whatever is written through the result leaves them initialised.
    unsafe { &mut *rest.as_mut_ptr().cast() }
}

#[inline(always)]
pub const fn replace<L, T, W: Pod>(key: Key<L, T>, bytes: &mut [u8], value: W) {
    *borrow_mut(key, bytes) = value;
}
