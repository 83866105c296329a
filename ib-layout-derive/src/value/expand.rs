//! The codec, the schema, the constants and the trait impls of a value.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use super::model::{Form, Named, OpenEnum, Trait, Value};
use super::{flags, open_enum};
use crate::syntax::{self, generated_at, index_literal};

pub(super) fn value(value: &Value<'_>, with_checks: bool) -> TokenStream {
    let Value {
        name, crate_path, ..
    } = value;
    let (decode, encode) = conversions(value);
    let discriminants = match &value.form {
        Form::OpenEnum(open) => Some(open_enum::discriminants(open)),
        _ => None,
    };
    let schema = schema(value);
    let constants = value
        .names
        .iter()
        .filter_map(|named| constant(value, named));
    let flags = value.flags.then(|| flags::operations(value));
    let traits = value
        .traits
        .iter()
        .map(|&requested| trait_impl(value, requested));
    let checks = with_checks.then(|| checks(value));
    quote! {
        const _: () = {
            use #crate_path::__private as __ib;

            #discriminants
            static __SCHEMA: __ib::ValueSchema = #schema;

            #[doc(hidden)]
            pub struct __Codec;

            impl __Codec {
                #[inline(always)]
                pub const fn decode(self, raw: __ib::u128) -> #name { #decode }
                #[inline(always)]
                pub const fn encode(self, value: #name) -> __ib::u128 { #encode }
            }

            impl __ib::IbValue for #name {
                const SCHEMA: &'static __ib::ValueSchema = &__SCHEMA;
                type __Codec = __Codec;
                const __CODEC: __Codec = __Codec;
                #[inline(always)]
                fn __decode(raw: __ib::u128) -> Self { __Codec.decode(raw) }
                #[inline(always)]
                fn __encode(&self) -> __ib::u128 { __Codec.encode(__ib::copy(self)) }
            }

            impl #name { #(#constants)* }
            #flags
            #(#traits)*
            #checks
        };
    }
}

/// The bodies of `decode(raw)` and `encode(value)`.
fn conversions(value: &Value<'_>) -> (TokenStream, TokenStream) {
    let name = value.name;
    match &value.form {
        Form::Newtype(inner) => (
            quote!(#name(<#inner as __ib::IbValue>::__CODEC.decode(raw))),
            quote!(<#inner as __ib::IbValue>::__CODEC.encode(value.0)),
        ),
        Form::Bytes(_) => (
            quote!(#name(__ib::decode_bytes(raw))),
            quote!(__ib::encode_bytes(value.0)),
        ),
        Form::Enum => {
            // The checks show that the variants name every value, so the last needs no test.
            let mut variants: Vec<_> = value.names.iter().map(|named| &named.name).collect();
            let last = variants.pop();
            let decode = quote! {
                match raw as __ib::usize {
                    #(raw if raw == #name::#variants as __ib::usize => #name::#variants,)*
                    _ => #name::#last,
                }
            };
            (decode, quote!(value as __ib::u128))
        }
        Form::OpenEnum(open) => open_enum::conversions(name, open),
        Form::Refused => (quote!(loop {}), quote!(0)),
    }
}

fn schema(value: &Value<'_>) -> TokenStream {
    let (name, label) = (value.name, value.name.unraw().to_string());
    let mut schema = match &value.form {
        Form::Newtype(inner) | Form::OpenEnum(OpenEnum { number: inner, .. }) => {
            quote!(__ib::newtype(#label, <#inner as __ib::IbValue>::SCHEMA))
        }
        Form::Bytes(len) => quote!(__ib::byte_newtype(#label, #len)),
        Form::Enum => {
            let variants = index_literal(value.names.len());
            quote!(__ib::enumeration(#label, #variants))
        }
        Form::Refused => {
            return quote!(__ib::newtype(#label, <__ib::u8 as __ib::IbValue>::SCHEMA).finish());
        }
    };
    schema.extend(value.bits.as_ref().map(|bits| quote!(.bits(#bits))));
    if !value.names.is_empty() {
        let names = value.names.iter().zip(labels(value)).map(|(named, label)| {
            let (constant, text) = (&named.name, named.name.unraw().to_string());
            quote!(__ib::named(#text, #label, __Codec.encode(#name::#constant)))
        });
        let flags = value.flags;
        schema.extend(quote!(.names(&[#(#names),*], #flags)));
    }
    schema.extend(value.hex.then(|| quote!(.hex())));
    schema.extend(value.secret.then(|| quote!(.secret())));
    schema.extend(value.display.then(|| quote!(.display::<#name>())));
    if !value.traits.contains(&Trait::FromStr) {
        schema.extend(quote!(.parse({ use __ib::NoFromStr as _; __ib::Own::<#name>::PARSE })));
    }
    quote!(#schema.finish())
}

/// In a type that is parsed, a label that repeats an earlier one gets its name after it.
fn labels<'a>(value: &'a Value<'_>) -> impl Iterator<Item = String> + 'a {
    let is_parsed = value.traits.contains(&Trait::FromStr);
    let mut earlier = HashSet::new();
    value.names.iter().map(move |named| {
        let label = label_of(named);
        if is_parsed && !earlier.insert(label.trim().to_owned()) {
            format!("{label} ({})", named.name.unraw())
        } else {
            label
        }
    })
}

fn label_of(named: &Named) -> String {
    named
        .label
        .as_ref()
        .map_or_else(|| named.name.unraw().to_string(), |label| label.value())
}

fn constant(value: &Value<'_>, named: &Named) -> Option<TokenStream> {
    let (name, attributes) = (value.name, &named.attributes);
    let expression = match (&named.value, &value.form) {
        (_, Form::Enum | Form::OpenEnum(_)) => return None,
        (Some(expression), _) => quote!(#name(#expression)),
        (None, _) => quote!(__Codec.decode(0)),
    };
    let visibility = syntax::generated_visibility(value.visibility);
    let constant = syntax::generated_name(&named.name.to_string(), named.name.span());
    let doc = format!("`{}`", label_of(named));
    let doc = (!syntax::has_doc_comment(attributes)).then(|| quote!(#[doc = #doc]));
    Some(quote!(#doc #(#attributes)* #visibility const #constant: #name = #expression;))
}

fn trait_impl(value: &Value<'_>, requested: Trait) -> TokenStream {
    let (name, crate_path) = (value.name, &value.crate_path);
    let (format, function) = match requested {
        Trait::Debug => (quote!(Debug), quote!(debug_value)),
        Trait::Display => (quote!(Display), quote!(display_value)),
        Trait::Serialize => return quote!(#crate_path::__serde_value!(Serialize, #name);),
        Trait::Deserialize => return quote!(#crate_path::__serde_value!(Deserialize, #name);),
        Trait::FromStr => {
            return quote! {
                impl __ib::FromStr for #name {
                    type Err = __ib::ParseValueError;

                    #[inline]
                    fn from_str(text: &__ib::str) -> __ib::Result<Self, __ib::ParseValueError> {
                        __ib::parse_value(text)
                    }
                }
            };
        }
    };
    quote! {
        impl __ib::fmt::#format for #name {
            #[inline]
            fn fmt(&self, f: &mut __ib::fmt::Formatter<'_>) -> __ib::fmt::Result {
                __ib::#function(&__SCHEMA, __ib::IbValue::__encode(self), f)
            }
        }
    }
}

/// Each check has the span of the token to blame.
fn checks(value: &Value<'_>) -> TokenStream {
    let bits = generated_at(
        value
            .bits
            .as_ref()
            .map_or(value.name.span(), |bits| bits.span),
    );
    let mut checks = match &value.form {
        Form::Newtype(inner) => {
            let inner = quote!(<#inner as __ib::IbValue>::SCHEMA);
            quote_spanned!(bits=> __ib::check_newtype_bits(&__SCHEMA, #inner);)
        }
        Form::Bytes(len) => {
            quote_spanned!(generated_at(len.span)=> __ib::check_byte_count(&__SCHEMA);)
        }
        Form::OpenEnum(OpenEnum { number, .. }) => {
            let inner = quote!(<#number as __ib::IbValue>::SCHEMA);
            let mut checks =
                quote_spanned!(generated_at(number.span())=> __ib::check_other(#inner););
            checks.extend(quote_spanned!(bits=> __ib::check_newtype_bits(&__SCHEMA, #inner);));
            checks
        }
        Form::Enum | Form::Refused => quote_spanned!(bits=> __ib::check_all_named(&__SCHEMA);),
    };
    let is_variant = matches!(value.form, Form::Enum);
    for (index, named) in value.names.iter().enumerate() {
        let index = index_literal(index);
        let span = generated_at(named.name.span());
        checks.extend(match value.form {
            Form::OpenEnum(_) => {
                quote_spanned!(span=> __ib::check_open_variant(&__SCHEMA, #index);)
            }
            _ => quote_spanned!(span=> __ib::check_name(&__SCHEMA, #index, #is_variant);),
        });
    }
    checks
}
