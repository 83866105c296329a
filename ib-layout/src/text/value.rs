//! The text form of a value.

use core::fmt::{self, Write};
use core::net::{Ipv4Addr, Ipv6Addr};

use super::parse::{hex_digits, number};
use super::{HIDDEN, NO_FLAGS, SEPARATOR};
use crate::IbValue;
use crate::schema::{DisplayFn, ValueKind, ValueSchema};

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

/// How a value is written.
pub(super) enum Notation {
    Word(&'static str),
    Label(&'static str),
    Flags,
    Hex,
    Decimal,
    Signed,
    Ipv4,
    Ipv6,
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

    /// The type's own `Display`, if that is what writes this value.
    #[inline]
    pub(super) fn own_display(&self) -> Option<DisplayFn> {
        self.schema.display.filter(|_| !self.is_hidden())
    }

    /// How the declaration alone has it written.
    #[inline]
    pub(super) fn notation(&self) -> Notation {
        let (schema, raw) = (self.schema, self.raw);
        if self.is_hidden() {
            return Notation::Word(HIDDEN);
        }
        if !schema.names.is_empty() {
            if let Some(named) = schema.names.iter().find(|named| named.raw == raw) {
                return Notation::Label(named.label);
            }
            if schema.number_like_labels && (!schema.flags || raw == 0) {
                return self.notation_unlike_labels();
            }
        }
        self.unnamed_notation(self.hex)
    }

    /// The other base, if the number would be read back as the label of another value.
    #[cold]
    fn notation_unlike_labels(&self) -> Notation {
        let mut labels = self.schema.names.iter().map(|named| named.label.trim());
        match labels.find(|label| number(self.schema, label) == Ok(self.raw)) {
            Some(label) if hex_digits(label).is_none() => Notation::Hex,
            Some(_) => self.unnamed_notation(false),
            None => self.unnamed_notation(self.hex),
        }
    }

    #[inline]
    fn unnamed_notation(&self, hex: bool) -> Notation {
        let (schema, raw) = (self.schema, self.raw);
        match schema.kind {
            _ if schema.flags => Notation::Flags,
            _ if hex => Notation::Hex,
            ValueKind::Bytes => Notation::Hex,
            ValueKind::Bool => Notation::Word(if raw == 0 { "false" } else { "true" }),
            ValueKind::Signed => Notation::Signed,
            ValueKind::Ipv4 => Notation::Ipv4,
            ValueKind::Ipv6 => Notation::Ipv6,
            ValueKind::Unsigned => Notation::Decimal,
        }
    }

    /// The value's bits, without the copies of its sign.
    #[inline]
    pub(super) fn pattern(&self) -> u128 {
        if self.schema.is_signed() {
            self.raw & crate::bits::ones(self.bits)
        } else {
            self.raw
        }
    }

    pub(super) fn write_flags(&self, f: &mut impl Write) -> fmt::Result {
        let mut unnamed = self.raw;
        let mut separator = "";
        for flag in self.schema.names {
            if self.raw & flag.raw == flag.raw && unnamed & flag.raw != 0 {
                f.write_str(separator)?;
                f.write_str(flag.label)?;
                unnamed &= !flag.raw;
                separator = SEPARATOR;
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
        match self.own_display() {
            Some(display) => display(self.raw, f),
            None => Declared(*self).fmt(f),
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
        match value.notation() {
            Notation::Word(word) | Notation::Label(word) => f.pad(word),
            Notation::Flags => super::pad(f, |f| value.write_flags(f)),
            Notation::Hex => super::pad(f, |f| value.write_hex(f)),
            Notation::Decimal => value.raw.fmt(f),
            Notation::Signed => (value.raw as i128).fmt(f),
            Notation::Ipv4 => Ipv4Addr::from_bits(value.raw as u32).fmt(f),
            Notation::Ipv6 => Ipv6Addr::from_bits(value.raw).fmt(f),
        }
    }
}
