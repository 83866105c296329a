//! Typed names for fields.

use core::fmt;
use core::marker::PhantomData;

use crate::field_type::{self, Shape};
use crate::place::Place;
use crate::{FieldError, FieldType, IbLayout};

/// Names a field of type `T` in the layout `L`, and knows where it is.
///
/// The derive declares one constant for each field, overlay and join. Keys are how generic code
/// takes a field as an argument. A key of one layout does not compile with another.
///
/// ```
/// use ib_layout::{IbLayout, Key};
///
/// #[derive(IbLayout)]
/// struct Port {
///     lid: u16,
///     #[ib(bits = 4)]
///     lanes: [u8; 4],
/// }
///
/// #[derive(IbLayout)]
/// struct Link {
///     #[ib(nested)]
///     ends: [Port; 2],
/// }
///
/// const FAR_LANE: Key<Link, u8> = Link::ENDS.at(1).then(Port::LANES).at(3);
/// assert_eq!((FAR_LANE.offset(), FAR_LANE.bits()), (60, 4));
///
/// let mut wire = LinkWire::default();
/// FAR_LANE.set(&mut wire, 9);
/// assert_eq!(wire.ends()[1].lanes().get(3), Some(9));
/// ```
pub struct Key<L, T> {
    pub(crate) place: Place,
    pub(crate) types: PhantomData<fn(L) -> T>,
}

impl<L, T> Key<L, T> {
    #[inline(always)]
    pub(crate) const fn new(place: Place) -> Self {
        Self {
            place,
            types: PhantomData,
        }
    }

    /// The name of the innermost field.
    pub const fn name(self) -> &'static str {
        self.place.field.name
    }

    /// The offset in bits from the start of `L`. For a join it is that of the first part.
    #[inline]
    pub const fn offset(self) -> usize {
        self.place.span.offset
    }

    /// The index of the byte in which the field starts.
    #[inline]
    pub const fn byte_offset(self) -> usize {
        self.offset() / 8
    }

    /// The width in bits. For an array it is that of one element.
    #[inline]
    pub const fn bits(self) -> usize {
        self.place.span.bits
    }

    /// The field's bits in a [component mask](derive@crate::IbLayout#component-masks) of `L`. It
    /// is zero for a field that has none, and for an overlay.
    #[inline]
    pub const fn component_mask(self) -> u64 {
        self.place.components.mask
    }
}

impl<L: IbLayout, T: FieldType> Key<L, T> {
    /// Reads the field.
    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn get(self, wire: &L::Wire) -> T {
        T::__Shape::read(&self.place, bytemuck::bytes_of(wire))
    }

    /// Writes the field, and leaves every other bit alone.
    ///
    /// # Panics
    ///
    /// If the value does not fit.
    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    #[track_caller]
    pub fn set(self, wire: &mut L::Wire, value: T) {
        if let Err(error) = self.try_set(wire, value) {
            error.panic()
        }
    }

    /// Writes the field, and leaves every other bit alone.
    ///
    /// # Errors
    ///
    /// If the value does not fit. Nothing is written then.
    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn try_set(self, wire: &mut L::Wire, value: T) -> Result<(), FieldError> {
        field_type::try_write(&self.place, bytemuck::bytes_of_mut(wire), &value)
    }
}

impl<L: IbLayout, Inner: IbLayout> Key<L, Inner> {
    /// The key of a field of this nested layout or overlay.
    #[inline(always)]
    pub const fn then<T>(self, inner: Key<Inner, T>) -> Key<L, T> {
        Key::new(self.place.then(inner.place, L::SIZE))
    }
}

impl<L: IbLayout, T, const N: usize> Key<L, [T; N]> {
    /// The key of one element of this array.
    ///
    /// # Panics
    ///
    /// If `index` is not less than `N`.
    #[inline(always)]
    #[track_caller]
    pub const fn at(self, index: usize) -> Key<L, T> {
        match self.try_at(index) {
            Ok(key) => key,
            Err(error) => error.panic(),
        }
    }

    /// The key of one element of this array.
    ///
    /// # Errors
    ///
    /// If `index` is not less than `N`.
    #[inline(always)]
    pub const fn try_at(self, index: usize) -> Result<Key<L, T>, FieldError> {
        if index >= N {
            return Err(FieldError::index(self.place.field, index));
        }
        Ok(Key::new(self.place.element(index, N, L::SIZE)))
    }
}

impl<L, T> Clone for Key<L, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L, T> Copy for Key<L, T> {}

impl<L, T> fmt::Debug for Key<L, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Key")
            .field("name", &self.name())
            .field("offset", &self.offset())
            .field("bits", &self.bits())
            .finish()
    }
}
