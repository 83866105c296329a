//! Building a value type's schema at compile time, and the conversions that its codec calls.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use crate::schema::{DisplayFn, NamedValue, ParseFn, ValueKind, ValueSchema};
use crate::text::ValueText;
use crate::{IbValue, ParseValueError, bits};

/// A value type as it was declared.
#[derive(Debug)]
pub struct DeclaredValue(ValueSchema);

/// A newtype prints like the type that it wraps, until its options say otherwise.
pub const fn newtype(name: &'static str, inner: &ValueSchema) -> DeclaredValue {
    DeclaredValue(ValueSchema { name, ..*inner })
}

pub const fn byte_newtype(name: &'static str, len: usize) -> DeclaredValue {
    DeclaredValue(ValueSchema::new(
        name,
        len.saturating_mul(8),
        ValueKind::Bytes,
    ))
}

pub const fn enumeration(name: &'static str, variants: usize) -> DeclaredValue {
    let bits = if variants < 2 {
        1
    } else {
        (variants - 1).ilog2() as usize + 1
    };
    DeclaredValue(ValueSchema::new(name, bits, ValueKind::Unsigned))
}

pub const fn named(name: &'static str, label: &'static str, raw: u128) -> NamedValue {
    NamedValue { name, label, raw }
}

impl DeclaredValue {
    pub const fn bits(self, bits: usize) -> Self {
        Self(ValueSchema { bits, ..self.0 })
    }

    pub const fn names(self, names: &'static [NamedValue], flags: bool) -> Self {
        // A float also prints as `inf` and `NaN`.
        let (mut number_like_labels, mut index) = (self.0.float.is_some(), 0);
        while index < names.len() {
            number_like_labels |= matches!(
                names[index].label.as_bytes(),
                [b'0'..=b'9' | b'-' | b' ', ..] | b"none" | b"true" | b"false"
            );
            index += 1;
        }
        Self(ValueSchema {
            names,
            number_like_labels,
            flags,
            display: None,
            parse: None,
            ..self.0
        })
    }

    pub const fn hex(self) -> Self {
        Self(ValueSchema {
            hex: true,
            display: None,
            ..self.0
        })
    }

    pub const fn secret(self) -> Self {
        Self(ValueSchema {
            secret: true,
            ..self.0
        })
    }

    pub const fn display<T: IbValue + fmt::Display>(self) -> Self {
        let display: DisplayFn = |raw, f| T::__decode(raw).fmt(f);
        Self(ValueSchema {
            display: Some(display),
            ..self.0
        })
    }

    pub const fn parse(mut self, own: Option<ParseFn>) -> Self {
        if own.is_some() {
            self.0.parse = own;
        }
        self
    }

    pub const fn finish(self) -> ValueSchema {
        self.0
    }
}

/// The `Display` of a type that has `impl(Display)`, and so has no `display` but an inherited one.
pub fn display_value(
    schema: &'static ValueSchema,
    raw: u128,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    fmt::Display::fmt(&ValueText::of(schema, raw), f)
}

pub fn debug_value(
    schema: &'static ValueSchema,
    raw: u128,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    write!(f, "{}({})", schema.name, ValueText::of(schema, raw))
}

/// `Own::<T>::PARSE` is the `FromStr` of `T` if it has one, and otherwise [`NoFromStr::PARSE`].
#[derive(Debug)]
pub struct Own<T>(PhantomData<T>);

impl<T: IbValue + FromStr> Own<T> {
    pub const PARSE: Option<ParseFn> = Some(|text| Some(T::from_str(text).ok()?.__encode()));
}

pub trait NoFromStr {
    const PARSE: Option<ParseFn> = None;
}

impl<T> NoFromStr for Own<T> {}

/// The derived `FromStr`. A newtype that prints like the type that it wraps must also read like it.
pub fn parse_value<T: IbValue>(text: &str) -> Result<T, ParseValueError> {
    crate::parse(text).or_else(|error| {
        let fits = |&raw: &u128| bits::fits(raw, T::SCHEMA.bits, T::SCHEMA.is_signed());
        let wrapped = T::SCHEMA.parse.and_then(|parse| parse(text));
        wrapped.filter(fits).map(T::__decode).ok_or(error)
    })
}

/// `*value`, but with no second error if the type lacks `Copy`.
#[inline(always)]
pub const fn copy<T: IbValue>(value: &T) -> T {
    *value
}

/// The low `N` bytes of `raw`. More than 16 fail the type's check.
#[inline(always)]
pub const fn decode_bytes<const N: usize>(raw: u128) -> [u8; N] {
    match raw.to_be_bytes().last_chunk() {
        Some(bytes) => *bytes,
        None => [0; N],
    }
}

#[inline(always)]
pub const fn encode_bytes<const N: usize>(bytes: [u8; N]) -> u128 {
    let mut all = [0; size_of::<u128>()];
    if let Some(low) = all.last_chunk_mut() {
        *low = bytes;
    }
    u128::from_be_bytes(all)
}
