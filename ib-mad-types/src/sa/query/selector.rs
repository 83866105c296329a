//! The values that a query compares through a selector.

use ib_layout::schema::ValueSchema;
use ib_layout::{IbValue, Key};

use super::Record;
use crate::sa::{McMemberRecord, MultiPathRecord, PathRecord};
use crate::{Mtu, Rate, Selector, Timeout};

/// A value that a [`Selector`] compares: an [`Mtu`], a [`Rate`] or a packet's lifetime.
///
/// Rates rank by [`Rate::data_mbps`], as OpenSM ranks them.
pub trait Comparable: IbValue + sealed::Ranked {}

/// A record that has a value of type `T` with a [`Selector`] before it.
pub trait Selects<T: Comparable>: Record {
    /// The selector.
    const SELECTOR: Key<Self, Selector>;
    /// The value.
    const VALUE: Key<Self, T>;
}

mod sealed {
    pub trait Ranked: Copy {
        fn from_code(code: u8) -> Self;

        /// A number that grows with the value, unless the code is unknown.
        fn rank(self) -> Option<u32>;
    }
}

macro_rules! comparable {
    ($($value:ident ranked by $rank:expr => $selector:ident, $field:ident;)*) => {
        $(
            impl Comparable for $value {}

            impl sealed::Ranked for $value {
                fn from_code(code: u8) -> Self {
                    Self(code)
                }

                fn rank(self) -> Option<u32> {
                    $rank(self)
                }
            }

            comparable!(@in PathRecord, McMemberRecord, MultiPathRecord: $value, $selector, $field);
        )*

        /// The rank of a raw value of any comparable type.
        pub(super) fn rank_of(schema: &ValueSchema, raw: u128) -> Option<u32> {
            $(if schema == $value::SCHEMA {
                return $rank($value(raw as u8));
            })*
            None
        }
    };
    (@in $($record:ident),*: $value:ident, $selector:ident, $field:ident) => {$(
        impl Selects<$value> for $record {
            const SELECTOR: Key<Self, Selector> = Self::$selector;
            const VALUE: Key<Self, $value> = Self::$field;
        }
    )*};
}

comparable! {
    Mtu ranked by Mtu::bytes => MTU_SELECTOR, MTU;
    Rate ranked by Rate::data_mbps => RATE_SELECTOR, RATE;
    Timeout ranked by exponent => PACKET_LIFE_TIME_SELECTOR, PACKET_LIFE_TIME;
}

fn exponent(timeout: Timeout) -> Option<u32> {
    (timeout <= Timeout::MAX).then_some(timeout.0.into())
}

/// How to ask for `bound` or anything `beyond` it, or `None` if that is every value.
///
/// Selectors are strict, so this names the nearest value on the other side. A code that has no known
/// neighbours is asked for exactly.
pub(super) fn inclusive<T: Comparable>(beyond: Selector, bound: T) -> Option<(Selector, T)> {
    let Some(rank) = bound.rank() else {
        return Some((Selector::Exactly, bound));
    };
    let known = (0..=u8::MAX)
        .map(T::from_code)
        .filter_map(|value| Some((value.rank()?, value)));
    let outside = known.filter(|&(other, _)| match beyond {
        Selector::GreaterThan => other < rank,
        _ => other > rank,
    });
    let (_, nearest) = outside.min_by_key(|&(other, _)| other.abs_diff(rank))?;
    Some((beyond, nearest))
}
