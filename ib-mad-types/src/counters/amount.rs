use core::fmt;
use core::iter::Sum;
use core::ops::Add;
use core::time::Duration;

use crate::value::pad;

const BYTES_PER_WORD: u64 = 4;

/// How much was counted, and how surely. `Amount<f64>` is a rate.
///
/// This module never returns `AtLeast(0)`, which says nothing and reads like "none": that is
/// `Unknown`. Amounts add up, across ports or intervals, to an amount that is still true.
///
/// ```
/// use ib_mad_types::counters::Amount;
///
/// let total = Amount::Exact(5) + Amount::Unknown;
/// assert_eq!(total, Amount::AtLeast(5));
/// assert_eq!(total.to_string(), "at least 5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Amount<T = u64> {
    /// This much.
    Exact(T),
    /// This much or more: the counter stuck at its maximum, or was cleared.
    AtLeast(T),
    /// Any amount, possibly none.
    Unknown,
}

impl<T> Amount<T> {
    /// The amount, if it is exact.
    pub fn exact(self) -> Option<T> {
        match self {
            Self::Exact(value) => Some(value),
            Self::AtLeast(_) | Self::Unknown => None,
        }
    }

    /// The least that the amount can be, if anything is known of it.
    pub fn lower_bound(self) -> Option<T> {
        match self {
            Self::Exact(value) | Self::AtLeast(value) => Some(value),
            Self::Unknown => None,
        }
    }
}

impl Amount {
    pub(super) const fn at_least(value: u64) -> Self {
        if value == 0 {
            Self::Unknown
        } else {
            Self::AtLeast(value)
        }
    }

    /// The bytes in this amount of a data counter, which counts 4-byte words at any link width.
    /// Beyond 64 bits it is `AtLeast(u64::MAX)`.
    #[must_use]
    pub fn words_to_bytes(self) -> Self {
        match self {
            Self::Exact(words) => Self::exact_if_it_fits(words.checked_mul(BYTES_PER_WORD)),
            Self::AtLeast(words) => Self::at_least(words.saturating_mul(BYTES_PER_WORD)),
            Self::Unknown => Self::Unknown,
        }
    }

    /// The rate, if this was counted in `elapsed`. It is `Unknown` if no time has passed.
    pub fn per_second(self, elapsed: Duration) -> Amount<f64> {
        let rate = |count| count as f64 / elapsed.as_secs_f64();
        match self {
            _ if elapsed.is_zero() => Amount::Unknown,
            Self::Exact(count) => Amount::Exact(rate(count)),
            Self::AtLeast(count) => Amount::AtLeast(rate(count)),
            Self::Unknown => Amount::Unknown,
        }
    }

    fn exact_if_it_fits(value: Option<u64>) -> Self {
        value.map_or(Self::AtLeast(u64::MAX), Self::Exact)
    }
}

/// The sum is exact if both amounts are, and it fits in 64 bits.
impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if let (Self::Exact(a), Self::Exact(b)) = (self, other) {
            return Self::exact_if_it_fits(a.checked_add(b));
        }
        let [a, b] = [self, other].map(|amount| amount.lower_bound().unwrap_or(0));
        Self::at_least(a.saturating_add(b))
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::Exact(0), Add::add)
    }
}

/// Writes `535`, `at least 535` or `unknown`. Precision applies to the number. Width applies to the
/// whole, which by default is aligned to the right, as numbers are.
impl<T: fmt::Display> fmt::Display for Amount<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Exact(value) => return value.fmt(f),
            Self::AtLeast(value) => Inexact(Some(value)),
            Self::Unknown => Inexact(None),
        };
        match (f.width().filter(|_| f.align().is_none()), f.precision()) {
            (Some(width), Some(precision)) => write!(f, "{text:>width$.precision$}"),
            (Some(width), None) => write!(f, "{text:>width$}"),
            (None, _) => text.fmt(f),
        }
    }
}

/// The text of an amount with this lower bound, or with none.
struct Inexact<T>(Option<T>);

impl<T: fmt::Display> fmt::Display for Inexact<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| match &self.0 {
            Some(value) => {
                f.write_str("at least ")?;
                value.fmt(f)
            }
            None => f.write_str("unknown"),
        })
    }
}
