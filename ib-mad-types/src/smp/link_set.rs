//! What link widths and the three generations of link speeds have in common.
//!
//! Each has three types: one active value, a set of supported values, and an enabled field that
//! holds a set or a code. Sets are written as infiniband-diags writes them, `1X or 4X`.

use core::fmt;

use crate::value::cut_and_pad;

/// Writes each bit of `bits` as `member` shows it.
pub(super) fn write<T: fmt::Display>(
    f: &mut fmt::Formatter<'_>,
    bits: u8,
    member: fn(u8) -> T,
) -> fmt::Result {
    if bits == 0 {
        return f.pad("0");
    }
    cut_and_pad(f, format_args!("{}", Members(bits, member)))
}

struct Members<T>(u8, fn(u8) -> T);

impl<T: fmt::Display> fmt::Display for Members<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(bits, member) = *self;
        let mut separator = "";
        for bit in (0..u8::BITS).map(|n| 1 << n).filter(|bit| bits & bit != 0) {
            write!(f, "{separator}{}", member(bit))?;
            separator = " or ";
        }
        Ok(())
    }
}

/// Reads members separated by `or`, `|` or `,`, and gives their union.
pub(super) fn parse(text: &str, member: fn(&str) -> Option<u8>) -> Option<u8> {
    let text = text.trim();
    // infiniband-diags adds this to a set that the specification does not list.
    let text = text.strip_suffix("(IBA extension)").unwrap_or(text);
    text.split(['|', ','])
        .flat_map(|part| part.split(" or "))
        .flat_map(|part| part.split(" OR "))
        .try_fold(0, |bits, part| Some(bits | member(part.trim())?))
}

/// Ties the three types together. `none` is the enabled code that stands for an empty set.
macro_rules! link_set {
    ($active:ident, $supported:ident, $enabled:ident, none = $none:ident) => {
        impl $enabled {
            /// What this leaves enabled on a port that supports `supported`, or `None` for
            /// [`NO_CHANGE`](Self::NO_CHANGE).
            pub const fn resolve(self, supported: $supported) -> Option<$supported> {
                if self.0 == Self::NO_CHANGE.0 {
                    None
                } else if self.0 == Self::ALL_SUPPORTED.0 {
                    Some(supported)
                } else if self.0 == Self::$none.0 {
                    Some($supported::empty())
                } else {
                    Some($supported(self.0).intersection(supported))
                }
            }
        }

        impl From<$active> for $supported {
            fn from(only: $active) -> Self {
                Self(only.0)
            }
        }

        impl From<$active> for $enabled {
            fn from(only: $active) -> Self {
                $supported::from(only).into()
            }
        }

        #[doc = concat!("An empty set gives [`", stringify!($enabled), "::", stringify!($none), "`].")]
        impl From<$supported> for $enabled {
            fn from(set: $supported) -> Self {
                if set.is_empty() { Self::$none } else { Self(set.0) }
            }
        }

        impl core::fmt::Display for $supported {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                super::link_set::write(f, self.0, $active)
            }
        }

        impl core::fmt::Display for $enabled {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                if [Self::NO_CHANGE, Self::ALL_SUPPORTED, Self::$none].contains(self) {
                    core::fmt::Display::fmt(&ib_layout::display(*self), f)
                } else {
                    super::link_set::write(f, self.0, $active)
                }
            }
        }

        link_set!(@parse $supported, $active);
        link_set!(@parse $enabled, $active);
    };
    (@parse $set:ident, $active:ident) => {
        impl core::str::FromStr for $set {
            type Err = ib_layout::ParseValueError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                ib_layout::parse(text).or_else(|error| {
                    // An enabled field may have a bit more than the active one, shown as a number.
                    let member = |part: &str| match part.parse::<$active>() {
                        Ok(active) => Some(active.0),
                        Err(_) => ib_layout::parse::<Self>(part)
                            .ok()
                            .map(|set| set.0)
                            .filter(|bits| bits.is_power_of_two()),
                    };
                    super::link_set::parse(text, member).map(Self).ok_or(error)
                })
            }
        }
    };
}

pub(super) use link_set;
