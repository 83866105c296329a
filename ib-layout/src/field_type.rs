//! Reading and writing a field of any shape through its key, in any storage.

use core::marker::PhantomData;

use bytemuck::Zeroable;

use crate::bits::{self, Span};
use crate::place::{Place, Storage};
use crate::{FieldError, IbLayout, IbValue, pack};

/// A type that a [`Key`](crate::Key) can read and write: a value, a layout, or an array of either.
///
/// Only this crate and its derives implement it.
pub trait FieldType: Sized {
    #[doc(hidden)]
    type __Shape: Shape<Self>;
}

impl<T: IbValue> FieldType for T {
    type __Shape = Scalar;
}

impl<T: FieldType, const N: usize> FieldType for [T; N] {
    type __Shape = Repeated<T::__Shape>;
}

/// How a `T` is kept.
#[allow(
    unreachable_pub,
    reason = "Rust 1.85 misses the bound on `FieldType::__Shape`"
)]
pub trait Shape<T> {
    fn read<S: Storage + ?Sized>(place: &Place, storage: &S) -> T;
    fn check(place: &Place, value: &T) -> Result<(), FieldError>;
    /// Writes a value that passed `check`.
    fn write<S: Storage + ?Sized>(place: &Place, storage: &mut S, value: &T);
}

/// Writes `value` if all of it fits.
#[inline(always)]
pub(crate) fn try_write<T: FieldType, S: Storage + ?Sized>(
    place: &Place,
    storage: &mut S,
    value: &T,
) -> Result<(), FieldError> {
    T::__Shape::check(place, value)?;
    T::__Shape::write(place, storage, value);
    Ok(())
}

/// The shape of a value, whether in one field or joined from several.
#[derive(Debug)]
pub struct Scalar;

impl<T: IbValue> Shape<T> for Scalar {
    #[inline(always)]
    fn read<S: Storage + ?Sized>(place: &Place, storage: &S) -> T {
        if place.parts.is_empty() {
            return T::__decode(place.extend(storage.read_bits(place)));
        }
        // Not `fold`, which may stay a call and hide from the optimiser that the place is constant.
        let mut joined = 0_u128;
        for index in 0..place.parts.len() {
            let part = place.part(index, size_of_val(storage));
            joined = joined << part.span.bits | storage.read_bits(&part);
        }
        T::__decode(place.extend(joined))
    }

    #[inline(always)]
    fn check(place: &Place, value: &T) -> Result<(), FieldError> {
        place.check(value.__encode())
    }

    #[inline(always)]
    fn write<S: Storage + ?Sized>(place: &Place, storage: &mut S, value: &T) {
        let mut rest = place.narrow(value.__encode());
        if place.parts.is_empty() {
            return storage.write_bits(place, rest);
        }
        for index in (0..place.parts.len()).rev() {
            let part = place.part(index, size_of_val(storage));
            storage.write_bits(&part, rest & bits::ones(part.span.bits));
            rest >>= part.span.bits;
        }
    }
}

/// The shape of an array whose elements have the shape `E`.
#[derive(Debug)]
pub struct Repeated<E>(PhantomData<E>);

impl<T, E: Shape<T>, const N: usize> Shape<[T; N]> for Repeated<E> {
    #[inline(always)]
    fn read<S: Storage + ?Sized>(place: &Place, storage: &S) -> [T; N] {
        core::array::from_fn(
            #[inline(always)]
            |index| E::read(&place.element(index, N, size_of_val(storage)), storage),
        )
    }

    #[inline(always)]
    fn check(place: &Place, values: &[T; N]) -> Result<(), FieldError> {
        for value in values {
            E::check(place, value)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn write<S: Storage + ?Sized>(place: &Place, storage: &mut S, values: &[T; N]) {
        for (index, value) in values.iter().enumerate() {
            E::write(
                &place.element(index, N, size_of_val(storage)),
                storage,
                value,
            );
        }
    }
}

/// The shape of a layout inside another.
#[derive(Debug)]
pub struct Nested;

impl Nested {
    /// The place of byte `index` of the layout of `len` bytes at `place`.
    #[inline(always)]
    fn byte(place: &Place, index: usize, len: usize, size: usize) -> Place {
        let first = Span {
            offset: place.span.offset,
            bits: 8,
            ..place.span
        };
        Place {
            span: first,
            ..*place
        }
        .element(index, len, size)
    }

    #[inline(always)]
    fn copy_out<L: IbLayout, S: Storage + ?Sized>(place: &Place, storage: &S) -> L::Wire {
        let mut wire = Zeroable::zeroed();
        for (index, byte) in bytemuck::bytes_of_mut(&mut wire).iter_mut().enumerate() {
            *byte =
                storage.read_bits(&Self::byte(place, index, L::SIZE, size_of_val(storage))) as u8;
        }
        wire
    }
}

impl<L: IbLayout> Shape<L> for Nested {
    #[inline(always)]
    fn read<S: Storage + ?Sized>(place: &Place, storage: &S) -> L {
        L::unpack(&Self::copy_out::<L, S>(place, storage))
    }

    #[inline(always)]
    fn check(_: &Place, value: &L) -> Result<(), FieldError> {
        pack::check(value)
    }

    #[inline(always)]
    fn write<S: Storage + ?Sized>(place: &Place, storage: &mut S, value: &L) {
        let mut wire = Self::copy_out::<L, S>(place, storage);
        pack::store(value, bytemuck::bytes_of_mut(&mut wire));
        for (index, &byte) in wire.as_ref().iter().enumerate() {
            storage.write_bits(
                &Self::byte(place, index, L::SIZE, size_of_val(storage)),
                byte.into(),
            );
        }
    }
}
