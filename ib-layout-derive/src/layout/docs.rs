//! The attributes that open an accessor.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Expr, ExprLit, Lit, Meta};

use super::model::Member;
use crate::syntax;

/// What a member's accessors inherit from it. Each line of a doc comment is an attribute, and each
/// costs compile time in every accessor, so the opening lines are joined.
pub(super) struct Docs {
    text: String,
    others: TokenStream,
}

impl Docs {
    pub(super) fn of(member: &Member<'_>) -> Self {
        let lines: Vec<_> = member.attributes.iter().map_while(doc_line).collect();
        Self {
            text: lines.iter().flat_map(|line| [line, "\n"]).collect(),
            others: syntax::inherited_attributes(&member.attributes[lines.len()..]),
        }
    }

    /// A summary of what the method does, which may be empty, then the member's own doc comment.
    pub(super) fn head(&self, summary: &str) -> TokenStream {
        let Self { text, others } = self;
        let text = format!("{summary}\n\n{text}");
        quote!(#[doc = #text] #others #[inline])
    }
}

fn doc_line(attribute: &Attribute) -> Option<String> {
    match &attribute.meta {
        Meta::NameValue(meta) if meta.path.is_ident("doc") => match &meta.value {
            Expr::Lit(ExprLit {
                lit: Lit::Str(line),
                ..
            }) => Some(line.value()),
            _ => None,
        },
        _ => None,
    }
}
