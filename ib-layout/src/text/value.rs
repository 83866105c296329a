//! The text form of a value.

use core::fmt;
use core::net::{Ipv4Addr, Ipv6Addr};

use super::parse::{hex_digits, number};
use super::{HIDDEN, NO_FLAGS, SEPARATOR, pad};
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

/// Takes a member of a set: its name, and anything that follows that, such as an index.
pub type EachMember<'a> = dyn FnMut(&str, Option<fmt::Arguments<'_>>) -> fmt::Result + 'a;

/// A set, as a function that goes through its members.
pub(super) type Members<'a> = dyn Fn(&mut EachMember<'_>) -> fmt::Result + 'a;

/// Writes a set on one line.
pub(super) fn write_members(f: &mut fmt::Formatter<'_>, members: &Members<'_>) -> fmt::Result {
    let mut separator = "";
    members(&mut |name, suffix| {
        f.write_str(core::mem::replace(&mut separator, SEPARATOR))?;
        f.write_str(name)?;
        suffix.map_or(Ok(()), |suffix| f.write_fmt(suffix))
    })
}

/// How a value is written.
#[derive(Clone, Copy)]
pub(super) enum Notation {
    /// By the type's own `Display`.
    Own(DisplayFn),
    Word(&'static str),
    Label(&'static str),
    Flags,
    Hex,
    Decimal,
    Signed,
    Ipv4,
    Ipv6,
    Float(DisplayFn),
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

    pub(super) fn is_hidden(&self) -> bool {
        self.hidden && self.raw != 0
    }

    #[inline(always)]
    pub(super) fn notation(&self) -> Notation {
        match self.schema.display {
            Some(display) if !self.is_hidden() => Notation::Own(display),
            _ => self.declared_notation(),
        }
    }

    /// The notation that follows from the declaration, whether or not the type has a `Display`.
    #[inline(always)]
    fn declared_notation(&self) -> Notation {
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
            ValueKind::Float => match schema.float {
                Some(float) if (float.is_exact)(raw) => Notation::Float(float.write),
                _ => Notation::Hex,
            },
        }
    }

    /// The value's bits, without the copies of its sign.
    pub(super) fn pattern(&self) -> u128 {
        if self.schema.is_signed() {
            self.raw & crate::bits::ones(self.bits)
        } else {
            self.raw
        }
    }

    /// Goes through the flags that are set, and then any bits that have no name.
    pub(super) fn flags(&self, each: &mut EachMember<'_>) -> fmt::Result {
        let mut unnamed = *self;
        for flag in self.schema.names {
            if self.raw & flag.raw == flag.raw && unnamed.raw & flag.raw != 0 {
                each(flag.label, None)?;
                unnamed.raw &= !flag.raw;
            }
        }
        match unnamed.raw {
            0 if self.raw == 0 => each(NO_FLAGS, None),
            0 => Ok(()),
            _ => each("0x", Some(format_args!("{:x}", unnamed.pattern()))),
        }
    }

    fn write(&self, notation: Notation, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Display;

        let digits = self.bits.div_ceil(4);
        match notation {
            Notation::Own(display) | Notation::Float(display) => display(self.raw, f),
            Notation::Word(word) | Notation::Label(word) => f.pad(word),
            Notation::Flags => pad(f, |f| write_members(f, &|each| self.flags(each))),
            Notation::Hex => pad(f, |f| write!(f, "0x{:0digits$x}", self.pattern())),
            Notation::Decimal => self.raw.fmt(f),
            Notation::Signed => (self.raw as i128).fmt(f),
            Notation::Ipv4 => Ipv4Addr::from_bits(self.raw as u32).fmt(f),
            Notation::Ipv6 => Ipv6Addr::from_bits(self.raw).fmt(f),
        }
    }
}

impl fmt::Display for ValueText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(self.notation(), f)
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
        self.0.write(self.0.declared_notation(), f)
    }
}
