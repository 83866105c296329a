use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, Sub};

use super::Counter;

/// A set of counters.
///
/// ```
/// use ib_mad_types::counters::{Counter, CounterSet};
///
/// let set = CounterSet::ERRORS - Counter::Vl15Dropped | Counter::XmitWait;
/// assert!(set.contains(Counter::XmitWait) && !set.contains(Counter::Vl15Dropped));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CounterSet(u64);

impl CounterSet {
    /// No counter.
    pub const EMPTY: Self = Self(0);

    /// Every counter.
    pub const ALL: Self = Self::of(Counter::ALL);

    /// The data and packet counters, unicast and multicast included.
    pub const TRAFFIC: Self = Self::DATA_AND_PACKETS.union(Self::UNICAST_AND_MULTICAST);

    /// The error and drop counters: all but [`TRAFFIC`](Self::TRAFFIC) and [`Counter::XmitWait`].
    pub const ERRORS: Self = Self::ALL
        .difference(Self::TRAFFIC)
        .difference(Self::of(&[Counter::XmitWait]));

    pub(super) const DATA_AND_PACKETS: Self = Self::of(&[
        Counter::XmitData,
        Counter::RcvData,
        Counter::XmitPkts,
        Counter::RcvPkts,
    ]);

    pub(super) const UNICAST_AND_MULTICAST: Self = Self::of(&[
        Counter::UnicastXmitPkts,
        Counter::UnicastRcvPkts,
        Counter::MulticastXmitPkts,
        Counter::MulticastRcvPkts,
    ]);

    /// The set of these counters.
    pub const fn of(mut counters: &[Counter]) -> Self {
        let mut bits = 0;
        while let [counter, rest @ ..] = counters {
            bits |= 1 << *counter as u32;
            counters = rest;
        }
        Self(bits)
    }

    /// Whether there is no counter in the set.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `counter` is in the set.
    pub const fn contains(self, counter: Counter) -> bool {
        !self.intersection(Self::of(&[counter])).is_empty()
    }

    /// The counters in either set: `|` for constants.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The counters in both sets: `&` for constants.
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The counters that are not also in `other`: `-` for constants.
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The counters, in the order of [`Counter`].
    pub const fn iter(self) -> CounterSetIter {
        CounterSetIter(self)
    }

    pub(super) fn matching(test: impl FnMut(&Counter) -> bool) -> Self {
        Self::ALL.iter().filter(test).collect()
    }
}

impl From<Counter> for CounterSet {
    fn from(counter: Counter) -> Self {
        Self::of(&[counter])
    }
}

impl<T: Into<Self>> BitOr<T> for CounterSet {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        self.union(other.into())
    }
}

impl<T: Into<Self>> BitAnd<T> for CounterSet {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        self.intersection(other.into())
    }
}

impl<T: Into<Self>> Sub<T> for CounterSet {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        self.difference(other.into())
    }
}

impl FromIterator<Counter> for CounterSet {
    fn from_iter<I: IntoIterator<Item = Counter>>(counters: I) -> Self {
        counters.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

impl IntoIterator for CounterSet {
    type Item = Counter;
    type IntoIter = CounterSetIter;

    fn into_iter(self) -> CounterSetIter {
        self.iter()
    }
}

impl fmt::Debug for CounterSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The counters of a [`CounterSet`].
#[derive(Clone, Debug)]
pub struct CounterSetIter(CounterSet);

impl Iterator for CounterSetIter {
    type Item = Counter;

    fn next(&mut self) -> Option<Counter> {
        let counter = *Counter::ALL.get(self.0.0.trailing_zeros() as usize)?;
        self.0 = self.0 - counter;
        Some(counter)
    }
}

impl FusedIterator for CounterSetIter {}
