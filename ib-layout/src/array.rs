//! Views of arrays whose elements need not be whole bytes.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::Range;

use crate::place::Place;
use crate::{FieldError, IbValue};

/// A view of an array field of `N` values.
#[derive(Clone, Copy)]
pub struct Array<'a, T, const N: usize> {
    pub(crate) bytes: &'a [u8],
    pub(crate) place: &'static Place,
    pub(crate) element: PhantomData<T>,
}

impl<'a, T: IbValue, const N: usize> Array<'a, T, N> {
    /// The number of elements, `N`.
    #[inline]
    pub const fn len(&self) -> usize {
        N
    }

    /// Whether `N` is zero.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        N == 0
    }

    /// The element at `index`, if there is one.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<T> {
        if index >= N {
            return None;
        }
        let place = self.place.element(index, N, self.bytes.len());
        Some(T::__decode(place.extend(place.read_bits(self.bytes))))
    }

    /// The elements in order.
    #[inline]
    pub fn iter(&self) -> ArrayIter<'a, T, N> {
        ArrayIter {
            array: *self,
            indexes: 0..N,
        }
    }

    /// Copies the elements out.
    #[inline(always)]
    pub fn to_array(&self) -> [T; N] {
        self.place.read_elements(self.bytes, T::__decode)
    }
}

impl<T: IbValue, const N: usize> fmt::Debug for Array<'_, T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let elements = self
            .iter()
            .filter_map(|value| self.place.field.display(value.__encode()));
        f.debug_list().entries(elements).finish()
    }
}

impl<'a, T: IbValue, const N: usize> IntoIterator for Array<'a, T, N> {
    type Item = T;
    type IntoIter = ArrayIter<'a, T, N>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T: IbValue, const N: usize> IntoIterator for &Array<'a, T, N> {
    type Item = T;
    type IntoIter = ArrayIter<'a, T, N>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The elements of an [`Array`].
#[derive(Clone)]
pub struct ArrayIter<'a, T, const N: usize> {
    array: Array<'a, T, N>,
    indexes: Range<usize>,
}

impl<T: IbValue, const N: usize> Iterator for ArrayIter<'_, T, N> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        self.array.get(self.indexes.next()?)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indexes.size_hint()
    }
}

impl<T: IbValue, const N: usize> DoubleEndedIterator for ArrayIter<'_, T, N> {
    #[inline(always)]
    fn next_back(&mut self) -> Option<T> {
        self.array.get(self.indexes.next_back()?)
    }
}

impl<T: IbValue, const N: usize> ExactSizeIterator for ArrayIter<'_, T, N> {}

impl<T: IbValue, const N: usize> FusedIterator for ArrayIter<'_, T, N> {}

impl<T, const N: usize> fmt::Debug for ArrayIter<'_, T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ArrayIter")
            .field("indexes", &self.indexes)
            .finish_non_exhaustive()
    }
}

/// A view of an array field of `N` values, for changing them in place.
pub struct ArrayMut<'a, T, const N: usize> {
    pub(crate) bytes: &'a mut [u8],
    pub(crate) place: &'static Place,
    pub(crate) element: PhantomData<T>,
}

impl<T: IbValue, const N: usize> ArrayMut<'_, T, N> {
    /// The view for reading.
    #[inline(always)]
    pub const fn as_array(&self) -> Array<'_, T, N> {
        Array {
            bytes: self.bytes,
            place: self.place,
            element: PhantomData,
        }
    }

    /// The element at `index`, if there is one.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<T> {
        self.as_array().get(index)
    }

    /// Writes one element, and leaves every other bit alone.
    ///
    /// # Panics
    ///
    /// If there is no such element or the value does not fit.
    #[inline(always)]
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        if let Err(error) = self.try_set(index, value) {
            error.panic()
        }
    }

    /// Writes one element, and leaves every other bit alone.
    ///
    /// # Errors
    ///
    /// If there is no such element or the value does not fit. Nothing is written then.
    #[inline(always)]
    pub fn try_set(&mut self, index: usize, value: T) -> Result<(), FieldError> {
        if index >= N {
            return Err(FieldError::index(self.place.field, index));
        }
        self.place.check(value.__encode())?;
        let place = self.place.element(index, N, self.bytes.len());
        place.write_bits(self.bytes, place.narrow(value.__encode()));
        Ok(())
    }
}

impl<T: IbValue, const N: usize> fmt::Debug for ArrayMut<'_, T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_array().fmt(f)
    }
}
