//! Values as sysfs, `ibstat`, `ibv_devinfo` and libibverbs spell them.

use ib_layout::__private::{parse_with_aliases, split_numbered};
use ib_layout::{IbValue, ParseValueError};

/// What they write beside a number for which they have no name.
const NO_NAME: [&str; 7] = [
    "<unknown>",
    "UNKNOWN",
    "invalid state",
    "invalid physical state",
    "invalid MTU",
    "invalid widthX",
    "invalid value",
];

/// Reads what `ib_layout::parse` does, with `aliases` as more names.
pub(crate) fn parse_spelled<T: IbValue>(
    text: &str,
    aliases: &[(&str, T)],
) -> Result<T, ParseValueError> {
    match split_numbered(text.trim()) {
        Some((name, number))
            if NO_NAME.iter().any(|none| none.eq_ignore_ascii_case(name))
                && number.parse::<u8>().is_ok() =>
        {
            ib_layout::parse(number)
        }
        _ => parse_with_aliases(text, |name| {
            let found = aliases
                .iter()
                .find(|(alias, _)| alias.eq_ignore_ascii_case(name));
            found.map(|&(_, value)| value)
        }),
    }
}

/// Implements `FromStr` by [`parse_spelled`].
macro_rules! spellings {
    ($type:ident { $($alias:literal => $value:expr,)* }) => {
        impl core::str::FromStr for $type {
            type Err = ib_layout::ParseValueError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::value::parse_spelled(text, &[$(($alias, $value)),*])
            }
        }
    };
}

pub(crate) use spellings;

/// The number of `100`, `100G`, `100 Gb/s`, `100 Gb/sec` or `100.0 Gbps`.
pub(super) fn gbps(text: &str) -> Option<f64> {
    let number = strip_unit(text, &["Gb/sec", "Gb/s", "Gbps", "G"]);
    number.unwrap_or(text).parse().ok()
}

/// What comes before the first of `units` that `text` ends with, in any letter case.
pub(crate) fn strip_unit<'a>(text: &'a str, units: &[&str]) -> Option<&'a str> {
    units.iter().find_map(|unit| {
        let (number, end) = text.split_at_checked(text.len().checked_sub(unit.len())?)?;
        end.eq_ignore_ascii_case(unit).then_some(number.trim_end())
    })
}
