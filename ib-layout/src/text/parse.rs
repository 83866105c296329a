//! Reading a value from its text form.

use core::net::{Ipv4Addr, Ipv6Addr};

use super::NO_FLAGS;
use super::parse_error::{Cause, ParseValueError};
use crate::schema::{NamedValue, Overflow, ValueKind, ValueSchema};
use crate::{IbValue, bits};

const FLAG_SEPARATORS: [char; 2] = ['|', ','];

/// Reads the text form that follows from the declaration of `T`. This is what
/// `#[ib(impl(FromStr))]` does.
///
/// It takes labels and names in any letter case, decimal and `0x` numbers, and for flags a list of
/// these separated by `|` or `,`. A name may come with its number, as in `4: Active` or
/// `Active (4)`. Space around them is ignored. A label wins over a number, and exact letter case
/// over any other.
///
/// A float is read as Rust reads it, and rounded to the nearest. With `0x` it is the bit pattern.
///
/// # Errors
///
/// If the text is none of these, is a number too wide for `T`, fits several values equally well, or
/// has a name and a number that disagree.
pub fn parse<T: IbValue>(text: &str) -> Result<T, ParseValueError> {
    parse_with_aliases(text, |_| None)
}

/// [`parse`], where `alias` knows more names. Alone, a number wins over an alias.
pub fn parse_with_aliases<T: IbValue>(
    text: &str,
    alias: impl Fn(&str) -> Option<T>,
) -> Result<T, ParseValueError> {
    let reader = Reader {
        schema: T::SCHEMA,
        alias: &|name| alias(name).map(|value| value.__encode()),
    };
    reader.read(text).map(T::__decode)
}

/// [`parse`], for a type that is known by its schema.
pub(crate) fn parse_raw(schema: &'static ValueSchema, text: &str) -> Result<u128, ParseValueError> {
    let alias = &|_: &str| None;
    Reader { schema, alias }.read(text)
}

/// The name and the number of `4: name` or `name (4)`.
pub fn split_numbered(text: &str) -> Option<(&str, &str)> {
    let number_first = text
        .split_once(':')
        .filter(|(number, _)| {
            number.trim_end().parse::<i128>().is_ok() || hex_digits(number).is_some()
        })
        .map(|(number, name)| (name, number));
    let (name, number) = number_first.or_else(|| text.strip_suffix(')')?.rsplit_once('('))?;
    Some((name.trim(), number.trim()))
}

struct Reader<'a> {
    schema: &'static ValueSchema,
    alias: &'a dyn Fn(&str) -> Option<u128>,
}

impl Reader<'_> {
    fn read(&self, text: &str) -> Result<u128, ParseValueError> {
        let schema = self.schema;
        self.value(text.trim())
            .map_err(|cause| ParseValueError { schema, cause })
    }

    fn value(&self, text: &str) -> Result<u128, Cause> {
        let alone = self.item_or_list(text);
        let (Err(Cause::Unreadable), Some((name, digits))) = (alone, split_numbered(text)) else {
            return alone;
        };
        let named = if self.schema.flags {
            self.item_or_list(name)?
        } else {
            self.name(name)?
        };
        match number(self.schema, digits) {
            Ok(raw) if raw == named => Ok(raw),
            Ok(_) | Err(Cause::TooWide) => Err(Cause::Disagreement),
            Err(_) => Err(Cause::Unreadable),
        }
    }

    fn item_or_list(&self, text: &str) -> Result<u128, Cause> {
        match self.item(text) {
            Err(_) if self.schema.flags && text.contains(FLAG_SEPARATORS) => self.list(text),
            result => result,
        }
    }

    fn list(&self, mut text: &str) -> Result<u128, Cause> {
        let mut flags = 0;
        loop {
            text = text.trim_start();
            let (item, rest) = text.split_at(self.first_item_len(text));
            flags |= self.item(item.trim_end())?;
            match rest.trim_start().strip_prefix(FLAG_SEPARATORS) {
                Some(rest) => text = rest,
                None => return Ok(flags),
            }
        }
    }

    /// An item ends at the first separator, unless that is a part of a label.
    fn first_item_len(&self, list: &str) -> usize {
        let starts_list = |label: &&str| {
            list.split_at_checked(label.len())
                .is_some_and(|(start, rest)| {
                    let rest = rest.trim_start();
                    start.eq_ignore_ascii_case(label)
                        && (rest.is_empty() || rest.starts_with(FLAG_SEPARATORS))
                })
        };
        let labels = self.schema.names.iter().map(|named| named.label.trim());
        let to_separator = list.find(FLAG_SEPARATORS).unwrap_or(list.len());
        labels
            .filter(starts_list)
            .map(str::len)
            .fold(to_separator, usize::max)
    }

    fn item(&self, text: &str) -> Result<u128, Cause> {
        if let Some(found) = self.only(|named| named.label.trim() == text) {
            return found;
        }
        let number = number(self.schema, text);
        // What an unnamed value prints as wins over a name that differs only in letter case.
        if number.is_ok() && !text.contains(char::is_uppercase) {
            return number;
        }
        self.declared_name(text)
            .unwrap_or_else(|| number.or_else(|cause| (self.alias)(text).ok_or(cause)))
    }

    fn name(&self, text: &str) -> Result<u128, Cause> {
        self.declared_name(text)
            .unwrap_or_else(|| (self.alias)(text).ok_or(Cause::Unreadable))
    }

    fn declared_name(&self, text: &str) -> Option<Result<u128, Cause>> {
        self.only(|named| named.label.trim() == text)
            .or_else(|| self.only(|named| named.name == text))
            .or_else(|| self.only(|named| named.label.trim().eq_ignore_ascii_case(text)))
            .or_else(|| self.only(|named| named.name.eq_ignore_ascii_case(text)))
    }

    /// The value of the names that match, if any do.
    fn only(&self, matches: impl Fn(&&NamedValue) -> bool) -> Option<Result<u128, Cause>> {
        let mut values = self
            .schema
            .names
            .iter()
            .filter(matches)
            .map(|named| named.raw);
        let first = values.next()?;
        Some(if values.all(|raw| raw == first) {
            Ok(first)
        } else {
            Err(Cause::Ambiguous)
        })
    }
}

/// Reads what a value with no name prints as.
pub(crate) fn number(schema: &ValueSchema, text: &str) -> Result<u128, Cause> {
    let signed = schema.is_signed();
    if let Some(digits) = hex_digits(text) {
        // Hexadecimal gives the bit pattern, as `hex` prints it.
        let raw = bit_pattern(schema, digits)?;
        return Ok(if signed {
            bits::sign_extend(raw, schema.bits)
        } else {
            raw
        });
    }
    let is = |word: &str| word.eq_ignore_ascii_case(text);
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
        ValueKind::Float => {
            let read = schema.float.and_then(|float| (float.read)(text));
            read.transpose().map_err(|Overflow| Cause::TooWide)?
        }
        ValueKind::Bytes => None,
    };
    match (raw, bit_pattern(schema, text)) {
        (Some(raw), _) if bits::fits(raw, schema.bits, signed) => Ok(raw),
        (Some(_), _) => Err(Cause::TooWide),
        (None, Ok(meant)) => Err(Cause::BareHex(Some(meant.to_be_bytes()))),
        (None, Err(_)) => Err(Cause::Unreadable),
    }
}

pub(crate) fn hex_digits(text: &str) -> Option<&str> {
    text.strip_prefix("0x").or(text.strip_prefix("0X"))
}

fn bit_pattern(schema: &ValueSchema, digits: &str) -> Result<u128, Cause> {
    // `from_str_radix` alone would take a sign.
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Err(Cause::Unreadable);
    }
    let raw = u128::from_str_radix(digits, 16).ok();
    raw.filter(|&raw| bits::fits(raw, schema.bits, false))
        .ok_or(Cause::TooWide)
}
