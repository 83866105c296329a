//! One value of 1 to 128 bits, alone or in a field.

use core::fmt::{self, Write};
use core::net::{Ipv4Addr, Ipv6Addr};

use serde::de::{self, DeserializeSeed, Deserializer, Unexpected, Visitor};
use serde::ser::{self, Serializer};

use super::path::Path;
use crate::schema::cursor::Spot;
use crate::schema::{FieldKind, ValueKind, ValueSchema};
use crate::text::{FromFn, number, parse_raw};
use crate::{IbValue, ParseValueError, ValueText, bits};

/// Where a value is. It prints as the name that errors give it.
#[derive(Clone, Copy)]
pub(super) struct Scalar {
    schema: &'static ValueSchema,
    spot: Option<Spot>,
}

impl Scalar {
    pub(super) fn alone(schema: &'static ValueSchema) -> Self {
        Self { schema, spot: None }
    }

    /// A field or an element that holds a value or a byte.
    pub(super) fn at(spot: Spot) -> Self {
        let schema = match spot.field.kind {
            FieldKind::Value(schema) => schema,
            _ => u8::SCHEMA,
        };
        let spot = Some(spot);
        Self { schema, spot }
    }

    fn bits(self) -> usize {
        self.spot.map_or(self.schema.bits, |spot| spot.bits())
    }

    fn fits(self, raw: u128) -> bool {
        bits::fits(raw, self.bits(), self.schema.is_signed())
    }

    fn is_secret(self) -> bool {
        self.schema.secret || self.spot.is_some_and(|spot| spot.is_secret())
    }

    fn too_wide(self, value: impl fmt::Display) -> impl fmt::Display {
        FromFn(move |f| {
            let (bits, plural) = (self.bits(), if self.bits() == 1 { "" } else { "s" });
            write!(f, "{self} is {bits} bit{plural} wide and cannot hold ")?;
            match self.is_secret() {
                true => f.write_str("the secret given"),
                false => value.fmt(f),
            }
        })
    }

    /// Whether a human-readable format may have text in place of the number. To tell them apart the format
    /// must say what comes next, and JSON then rounds a number of more than 64 bits.
    fn takes_words(self) -> bool {
        let schema = self.schema;
        let is_hex = schema.hex || self.spot.is_some_and(|spot| spot.field.hex);
        let has_words = !schema.names.is_empty() || schema.parse.is_some();
        schema.bits <= 64 && (is_hex || has_words || schema.kind == ValueKind::Float)
    }

    pub(super) fn write<S: Serializer>(self, raw: u128, to: S) -> Result<S::Ok, S::Error> {
        let (schema, signed) = (self.schema, raw as i128);
        if !self.fits(raw) {
            return Err(match schema.is_signed() {
                true => ser::Error::custom(self.too_wide(signed)),
                false => ser::Error::custom(self.too_wide(raw)),
            });
        }
        let readable = to.is_human_readable();
        let (single, double) = (f32::from_bits(raw as u32), f64::from_bits(raw as u64));
        let named = schema.names.iter().find(|named| named.raw == raw);
        let named = named.filter(|_| readable && !schema.flags && self.takes_words());
        match (schema.kind, schema.bits, named) {
            (_, bits, _) if self.schema.keeps_its_bytes() && !readable => {
                to.serialize_bytes(&raw.to_be_bytes()[size_of::<u128>() - bits.div_ceil(8)..])
            }
            (ValueKind::Ipv4, ..) => to.collect_str(&Ipv4Addr::from_bits(raw as u32)),
            (ValueKind::Ipv6, ..) => to.collect_str(&Ipv6Addr::from_bits(raw)),
            (ValueKind::Float, 32, _) if single.is_finite() || !readable => {
                to.serialize_f32(single)
            }
            (ValueKind::Float, 64, _) if double.is_finite() || !readable => {
                to.serialize_f64(double)
            }
            (ValueKind::Bytes | ValueKind::Float, ..) => self.write_text(raw, to),
            (.., Some(named)) => to.serialize_str(named.name),
            (ValueKind::Bool, ..) => to.serialize_bool(raw != 0),
            (ValueKind::Signed, ..=8, _) => to.serialize_i8(signed as i8),
            (ValueKind::Signed, ..=16, _) => to.serialize_i16(signed as i16),
            (ValueKind::Signed, ..=32, _) => to.serialize_i32(signed as i32),
            (ValueKind::Signed, ..=64, _) => to.serialize_i64(signed as i64),
            (ValueKind::Signed, ..) => to.serialize_i128(signed),
            (_, ..=8, _) => to.serialize_u8(raw as u8),
            (_, ..=16, _) => to.serialize_u16(raw as u16),
            (_, ..=32, _) => to.serialize_u32(raw as u32),
            (_, ..=64, _) => to.serialize_u64(raw as u64),
            _ => to.serialize_u128(raw),
        }
    }

    /// Writes what the value prints as if that reads back, and its bits otherwise.
    fn write_text<S: Serializer>(self, raw: u128, to: S) -> Result<S::Ok, S::Error> {
        let mut line = Line {
            bytes: [0; Line::ROOM],
            len: 0,
        };
        let printed = write!(line, "{}", ValueText::of(self.schema, raw).show_secret());
        let is_labelled = self.schema.names.iter().any(|named| named.raw == raw);
        match core::str::from_utf8(&line.bytes[..line.len]) {
            // A label may be reworded, so it is not stored.
            Ok(text) if printed.is_ok() && !is_labelled && self.parse(text) == Ok(raw) => {
                to.serialize_str(text)
            }
            _ => {
                let digits = self.schema.bits.div_ceil(4);
                to.collect_str(&format_args!("0x{raw:0digits$x}"))
            }
        }
    }

    /// What is written comes first, so that no label or `FromStr` can give it another meaning.
    fn parse(self, text: &str) -> Result<u128, ParseValueError> {
        let schema = self.schema;
        let named = schema.names.iter().find(|named| named.name == text);
        let found = named.map(|named| named.raw);
        let found = found.or_else(|| number(schema, text).ok());
        let found = found.or_else(|| schema.parse?(text));
        let parsed = found.map_or_else(|| parse_raw(schema, text), Ok);
        parsed.map_err(|error| error.secret_if(self.is_secret()))
    }

    fn float<E: de::Error>(self, value: f64) -> Result<u128, E> {
        match self.schema.bits {
            64 => Ok(value.to_bits().into()),
            _ if (value as f32).is_finite() == value.is_finite() => {
                Ok((value as f32).to_bits().into())
            }
            _ => Err(E::custom(self.too_wide(value))),
        }
    }

    fn checked<E: de::Error>(self, raw: u128, given: impl fmt::Display) -> Result<u128, E> {
        match self.fits(raw) {
            true => Ok(raw),
            false => Err(E::custom(self.too_wide(given))),
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spot {
            Some(spot) => Path(spot).fmt(f),
            None => write!(f, "`{}`", self.schema.name),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Scalar {
    type Value = u128;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<u128, D::Error> {
        let readable = from.is_human_readable();
        match (self.schema.kind, self.schema.bits) {
            _ if self.schema.keeps_its_bytes() && readable => from.deserialize_str(self),
            _ if self.schema.keeps_its_bytes() => from.deserialize_bytes(self),
            _ if self.takes_words() && readable => from.deserialize_any(self),
            (ValueKind::Bool, _) => from.deserialize_bool(self),
            (ValueKind::Float, 32) => from.deserialize_f32(self),
            (ValueKind::Float, _) => from.deserialize_f64(self),
            (ValueKind::Signed, ..=8) => from.deserialize_i8(self),
            (ValueKind::Signed, ..=16) => from.deserialize_i16(self),
            (ValueKind::Signed, ..=32) => from.deserialize_i32(self),
            (ValueKind::Signed, ..=64) => from.deserialize_i64(self),
            (ValueKind::Signed, _) => from.deserialize_i128(self),
            (_, ..=8) => from.deserialize_u8(self),
            (_, ..=16) => from.deserialize_u16(self),
            (_, ..=32) => from.deserialize_u32(self),
            (_, ..=64) => from.deserialize_u64(self),
            _ => from.deserialize_u128(self),
        }
    }
}

impl Visitor<'_> for Scalar {
    type Value = u128;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a value of `{}`", self.schema.name)?;
        self.spot.map_or(Ok(()), |_| write!(f, " for {self}"))
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<u128, E> {
        match self.schema.kind {
            ValueKind::Bool => Ok(value.into()),
            _ => Err(E::invalid_type(Unexpected::Bool(value), &self)),
        }
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<u128, E> {
        self.visit_u128(value.into())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<u128, E> {
        self.visit_i128(value.into())
    }

    fn visit_u128<E: de::Error>(self, value: u128) -> Result<u128, E> {
        match self.schema.kind {
            ValueKind::Float => self.float(value as f64),
            ValueKind::Signed if i128::try_from(value).is_err() => {
                Err(E::custom(self.too_wide(value)))
            }
            _ => self.checked(value, value),
        }
    }

    fn visit_i128<E: de::Error>(self, value: i128) -> Result<u128, E> {
        match self.schema.kind {
            ValueKind::Float => self.float(value as f64),
            _ if value < 0 && !self.schema.is_signed() => Err(E::custom(self.too_wide(value))),
            _ => self.checked(value as u128, value),
        }
    }

    /// A trip through `f64` could change the bits of a NaN.
    fn visit_f32<E: de::Error>(self, value: f32) -> Result<u128, E> {
        match (self.schema.kind, self.schema.bits) {
            (ValueKind::Float, 32) => Ok(value.to_bits().into()),
            _ => self.visit_f64(value.into()),
        }
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<u128, E> {
        match self.schema.kind {
            ValueKind::Float => self.float(value),
            _ => Err(E::invalid_type(Unexpected::Other("a float"), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<u128, E> {
        match (self.schema.kind, text.parse()) {
            // Even if it is too wide, since "40" must not be a number where "400" is a label.
            (ValueKind::Unsigned | ValueKind::Signed, Ok(number)) => self.visit_i128(number),
            _ => match self.parse(text) {
                Ok(raw) => self.checked(raw, text.escape_debug()),
                Err(error) => Err(E::custom(format_args!("{self}: {error}"))),
            },
        }
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<u128, E> {
        if !self.schema.keeps_its_bytes() || bytes.len() != self.schema.bits.div_ceil(8) {
            return Err(E::invalid_length(bytes.len(), &self));
        }
        let raw = bytes
            .iter()
            .fold(0, |raw, &byte| raw << 8 | u128::from(byte));
        self.checked(raw, raw)
    }
}

/// Room for the text of one value.
struct Line {
    bytes: [u8; Self::ROOM],
    len: usize,
}

impl Line {
    const ROOM: usize = 128;
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = self.bytes[self.len..].get_mut(..text.len());
        room.ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.len += text.len();
        Ok(())
    }
}
