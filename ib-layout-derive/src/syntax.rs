//! Pieces of Rust syntax that both derives read or write.

use proc_macro2::{Delimiter, Group, Ident, Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::spanned::Spanned;
use syn::{Attribute, DeriveInput, Expr, ExprLit, Lit, Meta, Path, Type, UnOp, Visibility};

use crate::errors::Errors;

/// Parses a derive's input. `Self` becomes the type's name, since the tokens that hold it are copied
/// to places where it would mean something else.
pub(crate) fn parse_input(
    input: TokenStream,
    what: &str,
    errors: &mut Errors,
) -> Option<DeriveInput> {
    let mentions_self = input.to_string().contains("Self");
    let mut parsed: DeriveInput = errors.ok(syn::parse2(input.clone()))?;
    if mentions_self {
        parsed = errors.ok(syn::parse2(replace_self(input, &parsed.ident)))?;
    }
    if !parsed.generics.params.is_empty() {
        errors.on(&parsed.generics, format!("{what} cannot be generic: declare one for each width, with a macro if there are many"));
        return None;
    }
    Some(parsed)
}

fn replace_self(tokens: TokenStream, name: &Ident) -> TokenStream {
    let replace = |token| match token {
        TokenTree::Ident(ident) if ident == "Self" => {
            let mut name = name.clone();
            name.set_span(ident.span());
            name.into()
        }
        TokenTree::Group(group) => {
            let mut replaced = Group::new(group.delimiter(), replace_self(group.stream(), name));
            replaced.set_span(group.span());
            replaced.into()
        }
        other => other,
    };
    tokens.into_iter().map(replace).collect()
}

/// The base that a number was written in, and that an error about it answers in.
#[derive(Clone, Copy)]
pub(crate) enum Radix {
    Binary = 2,
    Octal = 8,
    Decimal = 10,
    Hex = 16,
}

impl Radix {
    /// In arithmetic such as `8 * 0x10`, that of the first literal that is not decimal.
    fn of(expression: &Expr) -> Self {
        match without_groups(expression) {
            Expr::Lit(ExprLit {
                lit: Lit::Int(integer),
                ..
            }) => match integer.to_string().get(..2) {
                Some("0b") => Self::Binary,
                Some("0o") => Self::Octal,
                Some("0x") => Self::Hex,
                _ => Self::Decimal,
            },
            Expr::Binary(binary) => match Self::of(&binary.left) {
                Self::Decimal => Self::of(&binary.right),
                radix => radix,
            },
            Expr::Paren(inner) => Self::of(&inner.expr),
            _ => Self::Decimal,
        }
    }

    pub(crate) fn write(self, number: usize) -> String {
        match self {
            Self::Binary => format!("{number:#b}"),
            Self::Octal => format!("{number:#o}"),
            Self::Decimal => number.to_string(),
            Self::Hex => format!("{number:#x}"),
        }
    }
}

impl ToTokens for Radix {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        Literal::u8_unsuffixed(*self as u8).to_tokens(tokens);
    }
}

/// A constant expression of a field's own type, which the compiler judges.
pub(crate) struct Constant {
    pub(crate) tokens: TokenStream,
    pub(crate) span: Span,
    pub(crate) radix: Radix,
}

impl Constant {
    pub(crate) fn new(expression: &Expr) -> Self {
        let tokens = expression_tokens(expression);
        let is_byte_string = matches!(
            without_groups(expression),
            Expr::Lit(ExprLit {
                lit: Lit::ByteStr(_),
                ..
            })
        );
        Self {
            tokens: if is_byte_string {
                quote!(*#tokens)
            } else {
                tokens
            },
            span: expression.span(),
            radix: Radix::of(expression),
        }
    }
}

/// A constant `usize`, which the macro can read only if it is a literal.
pub(crate) struct Number {
    tokens: TokenStream,
    pub(crate) literal: Option<usize>,
    pub(crate) span: Span,
    pub(crate) radix: Radix,
}

impl Number {
    pub(crate) fn new(expression: Expr) -> syn::Result<Self> {
        /// The bits of a larger size could not be counted.
        const MOST: usize = usize::MAX / 8;

        let refuse = |what: &str| {
            Err(syn::Error::new_spanned(
                &expression,
                format!("expected {what}"),
            ))
        };
        match without_groups(&expression) {
            Expr::Lit(ExprLit {
                lit: Lit::Int(integer),
                ..
            }) => match integer.base10_parse() {
                Ok(value) if value <= MOST => Ok(Self::from_literal(value, &expression)),
                _ => refuse(&format!("a number up to {MOST}")),
            },
            Expr::Lit(_) => refuse("a whole number or a constant, with no quotes"),
            Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => {
                refuse("a number that is not negative")
            }
            _ => Ok(Self::unread(&expression)),
        }
    }

    /// The length in an array type, which the compiler checks on the item itself.
    pub(crate) fn length(expression: &Expr, errors: &mut Errors) -> Self {
        match without_groups(expression) {
            Expr::Lit(ExprLit { lit, .. }) if !matches!(lit, Lit::Int(_)) => {
                errors.leave_to_compiler();
                Self::from_literal(1, expression)
            }
            _ => Self::new(expression.clone()).unwrap_or_else(|_| Self::unread(expression)),
        }
    }

    fn from_literal(value: usize, written: &Expr) -> Self {
        Self {
            tokens: Literal::usize_unsuffixed(value).into_token_stream(),
            literal: Some(value),
            span: written.span(),
            radix: Radix::of(written),
        }
    }

    /// An expression that is passed on as it stands, for the compiler to judge.
    fn unread(expression: &Expr) -> Self {
        Self {
            tokens: expression_tokens(expression),
            literal: None,
            span: expression.span(),
            radix: Radix::of(expression),
        }
    }

    /// The number as a generic argument, where an expression needs braces.
    pub(crate) fn as_argument(&self) -> TokenStream {
        if self.literal.is_some() {
            quote!(#self)
        } else {
            quote!({ #self })
        }
    }
}

impl ToTokens for Number {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.tokens.to_tokens(tokens);
    }
}

/// `expression` for generated code. The compiler ignores the invisible groups in a derive's output,
/// and would read `$len * 2` with `1 + 1` as 3, so those that matter become parentheses.
pub(crate) fn expression_tokens(expression: &Expr) -> TokenStream {
    with_visible_groups(without_groups(expression).to_token_stream())
}

fn with_visible_groups(tokens: TokenStream) -> TokenStream {
    let replace = |token| {
        let TokenTree::Group(group) = token else {
            return token;
        };
        let has_operator = || {
            let inner = syn::parse2(group.stream());
            matches!(inner, Ok(Expr::Binary(_) | Expr::Cast(_) | Expr::Unary(_)))
        };
        let (delimiter, span) = match group.delimiter() {
            Delimiter::None if has_operator() => {
                (Delimiter::Parenthesis, generated_at(group.span()))
            }
            other => (other, group.span()),
        };
        let mut replaced = Group::new(delimiter, with_visible_groups(group.stream()));
        replaced.set_span(span);
        replaced.into()
    };
    tokens.into_iter().map(replace).collect()
}

fn without_groups(expression: &Expr) -> &Expr {
    match expression {
        Expr::Group(group) => without_groups(&group.expr),
        other => other,
    }
}

/// `ty` without parentheses, or the invisible ones that `macro_rules!` adds.
pub(crate) fn bare_type(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => bare_type(&group.elem),
        Type::Paren(paren) => bare_type(&paren.elem),
        other => other,
    }
}

/// Whether `ty` is the type `name`, or an array of it.
pub(crate) fn is_or_repeats(ty: &Type, name: &Ident) -> bool {
    match bare_type(ty) {
        Type::Array(array) => is_or_repeats(&array.elem, name),
        Type::Path(path) => path.qself.is_none() && path.path.is_ident(name),
        _ => false,
    }
}

/// A type that is spelled as an integer or `bool`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Primitive {
    Bool,
    Unsigned(usize),
    Signed(usize),
}

impl Primitive {
    pub(crate) fn of(ty: &Type) -> Option<Self> {
        let Type::Path(path) = bare_type(ty) else {
            return None;
        };
        let name = path
            .path
            .get_ident()
            .filter(|_| path.qself.is_none())?
            .to_string();
        let bits = |digits: &str| {
            [8, 16, 32, 64, 128]
                .into_iter()
                .find(|bits: &usize| bits.to_string() == digits)
        };
        match name.split_at_checked(1)? {
            ("u", digits) => bits(digits).map(Self::Unsigned),
            ("i", digits) => bits(digits).map(Self::Signed),
            _ => (name == "bool").then_some(Self::Bool),
        }
    }

    pub(crate) fn bits(self) -> usize {
        match self {
            Self::Bool => 1,
            Self::Unsigned(bits) | Self::Signed(bits) => bits,
        }
    }
}

/// Where generated code finds `ib_layout`.
pub(crate) fn crate_path(given: Option<Path>) -> TokenStream {
    given.map_or_else(|| quote!(::ib_layout), ToTokens::into_token_stream)
}

/// Makes `tokens` span exactly `ty`. If `ty` lacks a trait that they need, the error is then the
/// same as the one on `ty` itself, and the compiler shows only one.
pub(crate) fn spanning(ty: &Type, tokens: TokenStream) -> TokenStream {
    let spelled: Vec<_> = bare_type(ty).to_token_stream().into_iter().collect();
    let mut tokens: Vec<_> = tokens.into_iter().collect();
    if let (Some(token), Some(first)) = (tokens.first_mut(), spelled.first()) {
        token.set_span(first.span());
    }
    if let (Some(token), Some(last)) = (tokens.last_mut(), spelled.last()) {
        token.set_span(last.span());
    }
    tokens.into_iter().collect()
}

/// A span that errors show at `location`, but that lints know for the macro's own.
pub(crate) fn generated_at(location: Span) -> Span {
    Span::call_site().located_at(location)
}

/// A name for a generated item. Lints leave it alone, so it needs no `#[allow]`, which a user's
/// `forbid` would reject.
pub(crate) fn generated_name(name: &str, location: Span) -> Ident {
    match name.strip_prefix("r#") {
        Some(raw) => Ident::new_raw(raw, generated_at(location)),
        None => Ident::new(name, generated_at(location)),
    }
}

/// `visibility` for a generated item, hidden from lints as [`generated_name`] is.
pub(crate) fn generated_visibility(visibility: &Visibility) -> TokenStream {
    match visibility {
        Visibility::Inherited => TokenStream::new(),
        Visibility::Public(_) => quote!(pub),
        Visibility::Restricted(restricted) => {
            let (keyword, path) = (restricted.in_token, &restricted.path);
            quote!(pub(#keyword #path))
        }
    }
}

/// The attributes that pass from a declaration to the items generated for it: its doc comment,
/// `doc(hidden)` and `deprecated`. A search alias stays with the declaration.
pub(crate) fn inherited_attributes(attributes: &[Attribute]) -> TokenStream {
    let inherited = attributes
        .iter()
        .map(|attribute| &attribute.meta)
        .filter(|meta| match meta {
            Meta::List(list) if list.path.is_ident("doc") => list.tokens.to_string() == "hidden",
            _ => meta.path().is_ident("doc") || meta.path().is_ident("deprecated"),
        });
    quote!(#(#[#inherited])*)
}

pub(crate) fn has_doc_comment(attributes: &[Attribute]) -> bool {
    attributes.iter().any(
        |attribute| matches!(&attribute.meta, Meta::NameValue(meta) if meta.path.is_ident("doc")),
    )
}

pub(crate) fn index_literal(index: usize) -> Literal {
    Literal::usize_unsuffixed(index)
}
