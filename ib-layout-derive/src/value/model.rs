//! A value type as it was declared.

use proc_macro2::{Ident, TokenStream};
use syn::{Attribute, LitStr, Type, Variant, Visibility};

use crate::syntax::Number;

pub(super) struct Value<'a> {
    pub(super) name: &'a Ident,
    pub(super) visibility: &'a Visibility,
    pub(super) crate_path: TokenStream,
    pub(super) form: Form<'a>,
    pub(super) bits: Option<Number>,
    /// The named values, flags or variants.
    pub(super) names: Vec<Named>,
    pub(super) flags: bool,
    pub(super) hex: bool,
    pub(super) secret: bool,
    pub(super) display: bool,
    pub(super) traits: Vec<Trait>,
}

pub(super) enum Form<'a> {
    /// A newtype over another value.
    Newtype(&'a Type),
    /// A newtype over this many bytes.
    Bytes(Number),
    /// An enum that names every value.
    Enum,
    OpenEnum(OpenEnum<'a>),
    /// A shape that was refused. It becomes a value all the same, so that fields of this type add
    /// no errors.
    Refused,
}

/// An enum with a variant for the values that it does not name.
pub(super) struct OpenEnum<'a> {
    pub(super) other: &'a Ident,
    /// What that variant holds.
    pub(super) number: &'a Type,
    /// The type of the discriminants.
    pub(super) repr: Ident,
    /// All of them, `other` too.
    pub(super) variants: Vec<&'a Variant>,
}

pub(super) struct Named {
    pub(super) attributes: Vec<Attribute>,
    pub(super) name: Ident,
    /// `None` for a variant, and where it was forgotten.
    pub(super) value: Option<TokenStream>,
    pub(super) label: Option<LitStr>,
}

/// What `impl(...)` can ask for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trait {
    Debug,
    Display,
    FromStr,
    Serialize,
    Deserialize,
}
