//! Reading a value from its text form.

use core::error::Error;
use core::fmt;
use core::net::{Ipv4Addr, Ipv6Addr};

use super::NO_FLAGS;
use crate::schema::{ValueKind, ValueSchema};
use crate::{IbValue, bits};

/// Reads the text form that follows from the declaration of `T`. This is what
/// `#[ib(impl(FromStr))]` does.
///
/// It takes labels and names in any letter case, decimal and `0x` numbers, and for flags a list of
/// these separated by `|` or `,`. Space around them is ignored. A label wins over a number.
///
/// # Errors
///
/// If the text is none of these, or is a number too wide for `T`.
pub fn parse<T: IbValue>(text: &str) -> Result<T, ParseValueError> {
    parse_raw(T::SCHEMA, text).map(T::__decode)
}

fn parse_raw(schema: &'static ValueSchema, text: &str) -> Result<u128, ParseValueError> {
    match parse_item(schema, text) {
        Err(_) if schema.flags && text.contains(['|', ',']) => text
            .split(['|', ','])
            .try_fold(0, |flags, item| Ok(flags | parse_item(schema, item)?)),
        result => result,
    }
}

fn parse_item(schema: &'static ValueSchema, text: &str) -> Result<u128, ParseValueError> {
    let text = text.trim();
    let is = |word: &str| word.eq_ignore_ascii_case(text);
    if let Some(named) = schema
        .names
        .iter()
        .find(|named| is(named.label) || is(named.name))
    {
        return Ok(named.raw);
    }
    let unreadable = ParseValueError {
        schema,
        too_wide: false,
    };
    let too_wide = ParseValueError {
        schema,
        too_wide: true,
    };
    let signed = schema.is_signed();
    if let Some(digits) = text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        // Hexadecimal gives the bit pattern, as `hex` prints it.
        return match u128::from_str_radix(digits, 16).map_err(|_| unreadable)? {
            raw if !bits::fits(raw, schema.bits, false) => Err(too_wide),
            raw if signed => Ok(bits::sign_extend(raw, schema.bits)),
            raw => Ok(raw),
        };
    }
    let raw = match schema.kind {
        _ if schema.flags && is(NO_FLAGS) => Some(0),
        ValueKind::Bool if is("true") || is("false") => Some(is("true").into()),
        ValueKind::Signed => text.parse::<i128>().ok().map(|number| number as u128),
        ValueKind::Ipv4 => text
            .parse()
            .ok()
            .map(|address: Ipv4Addr| address.to_bits().into()),
        ValueKind::Ipv6 => text.parse().ok().map(Ipv6Addr::to_bits),
        ValueKind::Unsigned | ValueKind::Bool => text.parse().ok(),
        ValueKind::Bytes => None,
    };
    let raw = raw.ok_or(unreadable)?;
    if bits::fits(raw, schema.bits, signed) {
        Ok(raw)
    } else {
        Err(too_wide)
    }
}

/// Text is not a value of the type that it was read as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ParseValueError {
    schema: &'static ValueSchema,
    too_wide: bool,
}

impl ParseValueError {
    /// The error for text that is not a `T`, for a `FromStr` that you write yourself.
    pub const fn new<T: IbValue>() -> Self {
        Self {
            schema: T::SCHEMA,
            too_wide: false,
        }
    }
}

impl fmt::Display for ParseValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// More labels than this would bury the message.
        const EXAMPLES: usize = 8;

        let ValueSchema {
            name, bits, names, ..
        } = self.schema;
        if self.too_wide {
            return write!(f, "the number does not fit the {bits} bits of `{name}`");
        }
        write!(f, "not a valid `{name}`")?;
        for (index, named) in names.iter().take(EXAMPLES).enumerate() {
            write!(
                f,
                "{}\"{}\"",
                if index == 0 { "; try " } else { ", " },
                named.label
            )?;
        }
        if names.len() > EXAMPLES {
            write!(f, " or {} more", names.len() - EXAMPLES)?;
        }
        Ok(())
    }
}

impl fmt::Debug for ParseValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ParseValueError({self})")
    }
}

impl Error for ParseValueError {}
