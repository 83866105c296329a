//! The text form of a value.

use core::fmt;
use core::net::{Ipv4Addr, Ipv6Addr};

use super::{HIDDEN, NO_FLAGS};
use crate::IbValue;
use crate::schema::{ValueKind, ValueSchema};

/// The text form of `value` that follows from its declaration: its label, its flags or its number.
///
/// This is what `#[ib(impl(Display))]` writes. It never calls the type's own `Display`, so that
/// one that you write can fall back on it.
#[inline]
pub fn display<T: IbValue>(value: T) -> impl fmt::Display {
    Declared(ValueText::of(T::SCHEMA, value.__encode()))
}

/// A value, ready to print. [`Field::display`](crate::schema::Field::display) makes one.
#[derive(Clone, Copy)]
pub struct ValueText {
    pub(crate) schema: &'static ValueSchema,
    pub(crate) raw: u128,
    pub(crate) bits: usize,
    pub(crate) hex: bool,
    pub(crate) hidden: bool,
}

impl ValueText {
    pub(crate) const fn of(schema: &'static ValueSchema, raw: u128) -> Self {
        Self {
            schema,
            raw,
            bits: schema.bits,
            hex: schema.hex,
            hidden: schema.secret,
        }
    }

    /// Prints the value even if it is a secret.
    #[must_use]
    pub const fn show_secret(self) -> Self {
        Self {
            hidden: false,
            ..self
        }
    }

    fn is_hidden(&self) -> bool {
        self.hidden && self.raw != 0
    }

    /// The value's bits, without the copies of its sign.
    fn pattern(&self) -> u128 {
        if self.schema.is_signed() {
            self.raw & crate::bits::ones(self.bits)
        } else {
            self.raw
        }
    }

    fn write_flags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut unnamed = self.raw;
        let mut separator = "";
        for flag in self.schema.names {
            if self.raw & flag.raw == flag.raw && unnamed & flag.raw != 0 {
                f.write_str(separator)?;
                f.write_str(flag.label)?;
                unnamed &= !flag.raw;
                separator = " | ";
            }
        }
        match unnamed {
            0 if self.raw == 0 => f.write_str(NO_FLAGS),
            0 => Ok(()),
            _ => write!(
                f,
                "{separator}{:#x}",
                Self {
                    raw: unnamed,
                    ..*self
                }
                .pattern()
            ),
        }
    }

    fn write_hex(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0x{:01$x}", self.pattern(), self.bits.div_ceil(4))
    }
}

impl fmt::Display for ValueText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.schema.display {
            Some(display) if !self.is_hidden() => display(self.raw, f),
            _ => Declared(*self).fmt(f),
        }
    }
}

impl fmt::Debug for ValueText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// A value printed from its declaration alone.
struct Declared(ValueText);

impl fmt::Display for Declared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = &self.0;
        let (schema, raw) = (value.schema, value.raw);
        if value.is_hidden() {
            return f.pad(HIDDEN);
        }
        if let Some(named) = schema.names.iter().find(|named| named.raw == raw) {
            return f.pad(named.label);
        }
        match schema.kind {
            _ if schema.flags => super::pad(f, |f| value.write_flags(f)),
            kind if value.hex || kind == ValueKind::Bytes => super::pad(f, |f| value.write_hex(f)),
            ValueKind::Bool => (raw != 0).fmt(f),
            ValueKind::Signed => (raw as i128).fmt(f),
            ValueKind::Ipv4 => Ipv4Addr::from_bits(raw as u32).fmt(f),
            ValueKind::Ipv6 => Ipv6Addr::from_bits(raw).fmt(f),
            ValueKind::Unsigned | ValueKind::Bytes => raw.fmt(f),
        }
    }
}
