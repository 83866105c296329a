use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;
use core::ops::{BitOr, BitOrAssign};

use ib_layout::{IbLayout, Key};

/// A set of the fields of the record `R`, as an SA request carries it.
///
/// ```
/// use ib_mad_types::sa::{ComponentMask, MultiPathRecord, NodeRecord, PathRecord};
/// use ib_mad_types::smp::NodeInfo;
///
/// assert_eq!(ComponentMask::of(PathRecord::MTU).with(PathRecord::RATE).bits(), 0xa0000);
/// assert_eq!(ComponentMask::of(MultiPathRecord::MTU).with(MultiPathRecord::RATE).bits(), 0x2800);
/// assert_eq!(ComponentMask::of(NodeRecord::NODE_INFO.then(NodeInfo::NODE_GUID)).bits(), 1 << 7);
/// ```
///
/// One record's mask does not mix with another's:
///
/// ```compile_fail,E0308
/// use ib_mad_types::sa::{ComponentMask, MultiPathRecord, PathRecord};
///
/// ComponentMask::of(PathRecord::MTU) | ComponentMask::of(MultiPathRecord::RATE);
/// ```
#[doc(alias("comp_mask", "ib_sa_comp_mask"))]
pub struct ComponentMask<R> {
    bits: u64,
    record: PhantomData<fn() -> R>,
}

impl<R> ComponentMask<R> {
    /// No field.
    pub const EMPTY: Self = Self::from_bits(0);

    /// The mask with these bits, whether or not `R` has fields for them.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self {
            bits,
            record: PhantomData,
        }
    }

    /// The number that goes in the SA header.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.bits
    }

    /// The bits of one field.
    #[inline]
    pub const fn of<T>(field: Key<R, T>) -> Self {
        Self::from_bits(field.component_mask())
    }

    /// This mask and one more field.
    #[inline]
    #[must_use]
    pub const fn with<T>(self, field: Key<R, T>) -> Self {
        Self::from_bits(self.bits | field.component_mask())
    }

    /// This mask less one field.
    #[inline]
    #[must_use]
    pub const fn without<T>(self, field: Key<R, T>) -> Self {
        Self::from_bits(self.bits & !field.component_mask())
    }

    /// Whether the mask has every bit of the field. It never has a field that takes no bit.
    #[inline]
    pub const fn contains<T>(self, field: Key<R, T>) -> bool {
        field.component_mask() != 0 && self.contains_all(Self::of(field))
    }

    /// Whether the mask has every bit of `other`.
    #[inline]
    pub const fn contains_all(self, other: Self) -> bool {
        self.bits & other.bits == other.bits
    }

    /// Whether the mask has no bit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }
}

impl<R> BitOr for ComponentMask<R> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.bits | other.bits)
    }
}

impl<R> BitOrAssign for ComponentMask<R> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.bits |= other.bits;
    }
}

impl<R> Default for ComponentMask<R> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<R> Clone for ComponentMask<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for ComponentMask<R> {}

impl<R> PartialEq for ComponentMask<R> {
    fn eq(&self, other: &Self) -> bool {
        self.bits == other.bits
    }
}

impl<R> Eq for ComponentMask<R> {}

impl<R> Hash for ComponentMask<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits.hash(state);
    }
}

impl<R: IbLayout> fmt::Debug for ComponentMask<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ComponentMask<{}>({:#x})", R::SCHEMA.name(), self.bits)
    }
}
