//! A layout as it was declared.

use proc_macro2::{Ident, Span, TokenStream};
use syn::ext::IdentExt;
use syn::{Attribute, Type, Visibility};

use crate::syntax::{self, Constant, Number, Primitive};

pub(super) struct Layout<'a> {
    pub(super) name: &'a Ident,
    pub(super) visibility: &'a Visibility,
    pub(super) wire: Ident,
    pub(super) crate_path: TokenStream,
    pub(super) size: Option<Number>,
    pub(super) order: Order,
    pub(super) secret_payload: bool,
    /// The names in `impl(...)`.
    pub(super) traits: Vec<&'static str>,
    /// The fields, then the overlays, then the joins: the order of the schema.
    pub(super) members: Vec<Member<'a>>,
}

/// A field, an overlay or a join: anything with a key and accessors.
pub(super) struct Member<'a> {
    pub(super) name: Ident,
    pub(super) key: Ident,
    pub(super) visibility: &'a Visibility,
    pub(super) attributes: Vec<Attribute>,
    /// For an array, the type of its elements.
    pub(super) ty: Type,
    pub(super) count: Option<Number>,
    pub(super) role: Role,
    pub(super) options: Options,
    /// False if one of its accessors would have the name of an earlier member's.
    pub(super) has_accessors: bool,
}

pub(super) enum Role {
    Field,
    Overlay,
    /// With the index of each part among the fields.
    Join(Vec<usize>),
}

#[derive(Default)]
pub(super) struct Options {
    pub(super) bits: Option<Number>,
    pub(super) at: Option<Number>,
    pub(super) reserved_before: Option<Number>,
    pub(super) reserved_after: Option<Number>,
    pub(super) nested: Option<Span>,
    pub(super) gap: Option<Gap>,
    pub(super) hex: Option<Span>,
    pub(super) text: Option<Span>,
    pub(super) secret: Option<Span>,
    pub(super) order: Option<(Order, Span)>,
    pub(super) preset: Option<Preset>,
    /// Also set by `fixed`, by the struct's option, and for a join by any of its parts.
    pub(super) read_only: bool,
    pub(super) tag: Option<Tag>,
    pub(super) components: Option<Components>,
    pub(super) reserved_components: Option<Number>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    Big,
    Little,
}

/// `default = value` or `fixed = value`.
pub(super) struct Preset {
    pub(super) value: Constant,
    pub(super) is_fixed: bool,
}

/// `when(field = value)`, with the field's index unless that was a mistake.
pub(super) struct Tag {
    pub(super) field: Option<usize>,
    pub(super) value: Constant,
}

impl Tag {
    pub(super) fn unknown(span: Span) -> Self {
        let value = Constant::new(&syn::parse_quote_spanned!(span=> 0));
        Self { field: None, value }
    }
}

pub(super) struct Gap {
    pub(super) span: Span,
    pub(super) after: Number,
    pub(super) bits: Number,
}

pub(super) enum Components {
    Count(Number),
    Each(Span),
}

/// How a member is accessed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Value,
    Values,
    Bytes,
    Layout,
    Layouts,
}

impl<'a> Layout<'a> {
    pub(super) fn fields(&self) -> impl Iterator<Item = &Member<'a>> {
        self.members
            .iter()
            .filter(|member| matches!(member.role, Role::Field))
    }
}

impl<'a> Member<'a> {
    pub(super) fn new(name: Ident, visibility: &'a Visibility, ty: Type, role: Role) -> Self {
        let mut key = name.unraw().to_string().to_ascii_uppercase();
        // These would hide the constants of `IbLayout`.
        if key == "SIZE" || key == "SCHEMA" {
            key.push('_');
        }
        Self {
            key: syntax::generated_name(&key, name.span()),
            name,
            visibility,
            attributes: Vec::new(),
            ty,
            count: None,
            role,
            options: Options::default(),
            has_accessors: true,
        }
    }

    /// The name without `r#`.
    pub(super) fn label(&self) -> String {
        self.name.unraw().to_string()
    }

    pub(super) fn primitive(&self) -> Option<Primitive> {
        Primitive::of(&self.ty)
    }

    pub(super) fn kind(&self) -> Kind {
        let Options {
            nested, bits, gap, ..
        } = &self.options;
        match (nested, &self.count) {
            (Some(_), None) => Kind::Layout,
            (Some(_), Some(_)) => Kind::Layouts,
            (None, None) => Kind::Value,
            _ if self.primitive() == Some(Primitive::Unsigned(8))
                && bits.is_none()
                && gap.is_none() =>
            {
                Kind::Bytes
            }
            _ => Kind::Values,
        }
    }

    /// Whether it gets `set_` and `with_`.
    pub(super) fn is_replaceable(&self) -> bool {
        !self.options.read_only
            && (!matches!(self.role, Role::Overlay) || self.options.tag.is_some())
    }

    /// Whether it gets a `try_set_`. A macro cannot see through a name, so only a primitive at its
    /// full width is known to fit.
    pub(super) fn may_not_fit(&self) -> bool {
        self.is_replaceable()
            && matches!(self.kind(), Kind::Value | Kind::Values)
            && (self.options.bits.is_some()
                || self.primitive().is_none()
                || matches!(self.role, Role::Join(_)))
    }

    /// The names of its methods on the wire type.
    pub(super) fn accessor_names(&self) -> Vec<String> {
        let name = self.label();
        let replaceable = self.is_replaceable();
        let others = [
            (
                self.kind() != Kind::Value && !self.options.read_only,
                format!("{name}_mut"),
            ),
            (replaceable, format!("set_{name}")),
            (replaceable, format!("with_{name}")),
            (self.may_not_fit(), format!("try_set_{name}")),
        ];
        let others = others
            .into_iter()
            .filter_map(|(emitted, name)| emitted.then_some(name));
        std::iter::once(name).chain(others).collect()
    }
}
