//! The codec of an enum with an `other` variant.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::model::OpenEnum;
use crate::syntax;

fn discriminant(index: usize) -> Ident {
    format_ident!("__DISCRIMINANT_{index}")
}

/// A constant for each variant, since an enum that holds data cannot be cast. As in Rust, one with
/// no number follows the one before it, even if that is `other`.
pub(super) fn discriminants(open: &OpenEnum<'_>) -> TokenStream {
    let repr = &open.repr;
    let each = open.variants.iter().enumerate().map(|(index, variant)| {
        let number = match (
            &variant.discriminant,
            index.checked_sub(1).map(discriminant),
        ) {
            (Some((_, expression)), _) => syntax::expression_tokens(expression),
            // The compiler reports an overflow at the variant.
            (None, Some(previous)) => quote!(#previous.wrapping_add(1)),
            (None, None) => quote!(0),
        };
        let constant = discriminant(index);
        quote!(const #constant: __ib::primitive::#repr = #number;)
    });
    each.collect()
}

/// The bodies of `decode(raw)` and `encode(value)`.
pub(super) fn conversions(name: &Ident, open: &OpenEnum<'_>) -> (TokenStream, TokenStream) {
    let OpenEnum { other, number, .. } = open;
    let codec = quote!(<#number as __ib::IbValue>::__CODEC);
    let (variants, constants): (Vec<_>, Vec<_>) = (open.variants.iter().enumerate())
        .filter(|(_, variant)| variant.ident != **other)
        .map(|(index, variant)| (&variant.ident, discriminant(index)))
        .unzip();
    let decode = quote! {
        match raw {
            #(raw if raw == #constants as __ib::u128 => #name::#variants,)*
            _ => #name::#other(#codec.decode(raw)),
        }
    };
    let encode = quote! {
        match value {
            #(#name::#variants => #constants as __ib::u128,)*
            #name::#other(value) => #codec.encode(value),
        }
    };
    (decode, encode)
}
