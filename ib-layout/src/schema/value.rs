//! The description of a value type.

use core::fmt;

pub(crate) type DisplayFn = fn(u128, &mut fmt::Formatter<'_>) -> fmt::Result;
pub(crate) type ParseFn = fn(&str) -> Option<u128>;

/// The description of an [`IbValue`](trait@crate::IbValue).
///
/// Each type has exactly one, and two are equal only if they are the same one.
#[derive(Debug)]
pub struct ValueSchema {
    pub(crate) name: &'static str,
    pub(crate) bits: usize,
    pub(crate) kind: ValueKind,
    pub(crate) names: &'static [NamedValue],
    /// Whether a label may look like what a value with no name prints as.
    pub(crate) number_like_labels: bool,
    pub(crate) flags: bool,
    pub(crate) hex: bool,
    pub(crate) secret: bool,
    /// The type's own `Display`, if it asked to be printed with that.
    pub(crate) display: Option<DisplayFn>,
    /// A `FromStr` that was not derived: the type's own, or that of the type which it wraps.
    pub(crate) parse: Option<ParseFn>,
    pub(crate) float: Option<&'static FloatText>,
}

/// The decimal text of a float. It is reached through the schema so that a program with no floats
/// links none of this code.
#[derive(Debug)]
pub(crate) struct FloatText {
    pub(crate) write: DisplayFn,
    /// Gives `None` for text that is not a number.
    pub(crate) read: fn(&str) -> Option<Result<u128, Overflow>>,
    /// Whether `read` gives these bits back. It does for all but a NaN with a sign or a payload.
    pub(crate) is_exact: fn(u128) -> bool,
}

/// A finite number is too large for a float.
pub(crate) struct Overflow;

/// What the bits of a value are, underneath any newtypes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ValueKind {
    /// An unsigned number, an enum or a set of flags.
    Unsigned,
    /// A number in two's complement.
    Signed,
    /// A `bool`.
    Bool,
    /// Up to 16 bytes.
    Bytes,
    /// An IPv4 address.
    Ipv4,
    /// An IPv6 address.
    Ipv6,
    /// An `f32` or an `f64`, as its width tells. The raw value is its IEEE 754 bit pattern.
    Float,
}

/// A named value, a flag or an enum's variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedValue {
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) raw: u128,
}

impl ValueSchema {
    pub(crate) const fn new(name: &'static str, bits: usize, kind: ValueKind) -> Self {
        Self {
            name,
            bits,
            kind,
            names: &[],
            number_like_labels: false,
            flags: false,
            hex: false,
            secret: false,
            display: None,
            parse: None,
            float: None,
        }
    }

    /// The name of the type.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The type's own width. A field may be narrower.
    pub const fn bits(&self) -> usize {
        self.bits
    }

    /// What its bits are.
    pub const fn kind(&self) -> ValueKind {
        self.kind
    }

    /// Its named values, flags or variants, in the order declared.
    pub const fn names(&self) -> &'static [NamedValue] {
        self.names
    }

    /// Whether the names are flags, which combine.
    pub const fn is_flags(&self) -> bool {
        self.flags
    }

    /// Whether it is an address or a newtype over bytes, which no byte order reverses.
    pub(crate) const fn keeps_its_bytes(&self) -> bool {
        matches!(
            self.kind,
            ValueKind::Bytes | ValueKind::Ipv4 | ValueKind::Ipv6
        )
    }

    pub(crate) const fn is_signed(&self) -> bool {
        matches!(self.kind, ValueKind::Signed)
    }
}

impl PartialEq for ValueSchema {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}

impl Eq for ValueSchema {}

impl NamedValue {
    /// The name of the constant or variant.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What to show a person. It is the name, unless a label was given.
    pub const fn label(&self) -> &'static str {
        self.label
    }

    /// The raw value. For a flag it is the mask.
    pub const fn raw(&self) -> u128 {
        self.raw
    }
}
