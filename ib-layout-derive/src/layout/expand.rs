//! The wire type, the keys and the trait impls.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;

use super::accessors::{self, Access};
use super::model::{Kind, Layout, Member, Role};
use super::{schema, table};
use crate::syntax::{self, index_literal};

/// The most that `visit_scalars` takes.
const SCALARS_PER_VISIT: usize = 8;

pub(super) fn layout(layout: &Layout<'_>, with_checks: bool) -> TokenStream {
    let Layout {
        name,
        wire,
        crate_path,
        members,
        ..
    } = layout;
    let wire_type = wire_type(layout);
    let schema = schema::declaration(layout);
    let checks = with_checks.then(|| schema::checks(layout));
    let keys = members
        .iter()
        .enumerate()
        .map(|(index, member)| key(layout, index, member));
    let accesses = Access::all(layout);
    let accessors = accesses.iter().map(accessors::methods);
    let layout_impls = layout_impls(layout, &accesses[..layout.fields().count()]);
    let wire_impls = wire_impls(layout);
    let traits = layout
        .traits
        .iter()
        .map(|name| requested_impl(layout, name));
    quote! {
        #wire_type

        const _: () = {
            use #crate_path::__private as __ib;

            #schema
            impl #name { #(#keys)* }
            impl #wire { #(#accessors)* }
            #layout_impls
            #wire_impls
            #(#traits)*
            #checks
        };
    }
}

fn literal_size(layout: &Layout<'_>) -> Option<usize> {
    layout.size.as_ref()?.literal
}

fn wire_type(layout: &Layout<'_>) -> TokenStream {
    let Layout {
        name,
        wire,
        crate_path,
        ..
    } = layout;
    let visibility = syntax::generated_visibility(layout.visibility);
    let doc = table::wire_doc(layout);
    let size = literal_size(layout).map_or_else(
        || quote!(<#name as #crate_path::IbLayout>::SIZE),
        |size| index_literal(size).into_token_stream(),
    );
    let (import, zerocopy) = zerocopy_path(layout);
    quote! {
        #crate_path::__derive_zerocopy! {
            [#import] #zerocopy
            #[doc = #doc]
            #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::cmp::PartialEq, ::core::cmp::Eq, ::core::hash::Hash)]
            #[repr(transparent)]
            #visibility struct #wire(
                /// The bytes, as they travel.
                pub [::core::primitive::u8; #size]
            );
        }
    }
}

/// An import, if one is needed, and the path to zerocopy as the string that its derives take. A path
/// that starts with `$crate` cannot be written in a string, so it is imported under another name.
fn zerocopy_path(layout: &Layout<'_>) -> (TokenStream, String) {
    let crate_path = &layout.crate_path;
    let path = quote!(#crate_path::__zerocopy);
    let text = path.to_string();
    if !text.contains('$') {
        return (TokenStream::new(), text);
    }
    let alias = syntax::generated_name(
        &format!("__zerocopy_for_{}", layout.wire.unraw()),
        layout.name.span(),
    );
    (quote!(use #path as #alias;), format!("self::{alias}"))
}

fn key(layout: &Layout<'_>, index: usize, member: &Member<'_>) -> TokenStream {
    let (name, key, index) = (layout.name, &member.key, index_literal(index));
    let (visibility, ty) = (
        syntax::generated_visibility(member.visibility),
        accessors::owned_type(member),
    );
    let doc = format!("The key of `{}`.", member.label());
    let value = match &member.role {
        Role::Join(parts) => {
            let parts = parts.iter().map(|&part| &layout.members[part].key);
            quote!(__ib::join_key(#index, &[#(__ib::part(#name::#parts)),*]))
        }
        _ => quote!(__ib::key(#index)),
    };
    quote! {
        #[doc = #doc]
        #visibility const #key: __ib::Key<#name, #ty> = #value;
    }
}

fn layout_impls(layout: &Layout<'_>, fields: &[Access<'_>]) -> TokenStream {
    let Layout { name, wire, .. } = layout;
    let (size, words) = match literal_size(layout) {
        Some(size) => (
            index_literal(size).into_token_stream(),
            Literal::usize_unsuffixed(size.div_ceil(4)).into_token_stream(),
        ),
        None => (quote!(__SCHEMA.size()), quote!(__SCHEMA.size().div_ceil(4))),
    };
    let names = fields.iter().map(|field| &field.member.name);
    let values = fields.iter().map(|field| unpacked(wire, field));
    let is_scalar = |field: &Access<'_>| field.member.kind() == Kind::Value;
    let visits = fields
        .chunk_by(|a, b| is_scalar(a) && is_scalar(b))
        .flat_map(|run| run.chunks(SCALARS_PER_VISIT))
        .map(visit);
    quote! {
        impl __ib::FieldType for #name {
            type __Shape = __ib::Nested;
        }

        impl __ib::IbLayout for #name {
            type Wire = #wire;
            type __Words = [[__ib::u8; 4]; #words];
            const SIZE: __ib::usize = #size;
            const SCHEMA: &'static __ib::Schema = &__SCHEMA;

            #[inline]
            fn unpack(wire: &#wire) -> Self {
                Self { #(#names: #values),* }
            }

            #[inline(always)]
            fn __visit<__Sink: __ib::Sink>(&self, sink: &mut __Sink) -> __ib::bool {
                #(#visits &&)* true
            }
        }
    }
}

/// The owned value of `field`, read from `wire`.
fn unpacked(wire_type: &Ident, field: &Access<'_>) -> TokenStream {
    let Access { member, at } = field;
    let ty = &member.ty;
    match member.kind() {
        // A plain call is the quickest thing to compile.
        Kind::Value if member.has_accessors => {
            let getter = syntax::generated_name(&member.name.to_string(), member.name.span());
            quote!(#wire_type::#getter(wire))
        }
        Kind::Value => field.decode(quote!(__ib::get(wire, #at))),
        Kind::Values => {
            let function = syntax::spanning(ty, quote!(__ib::get_array));
            quote!(#function(wire, #at, <#ty as __ib::IbValue>::__decode))
        }
        Kind::Bytes => quote!(*__ib::borrow(wire, #at)),
        Kind::Layout => {
            let function = syntax::spanning(ty, quote!(__ib::borrow));
            let nested = syntax::spanning(ty, quote!(#function(wire, #at)));
            quote!(<#ty as __ib::IbLayout>::unpack(#nested))
        }
        Kind::Layouts => {
            let unpack = syntax::spanning(ty, quote!(<#ty as __ib::IbLayout>::unpack));
            quote!(__ib::unpack_each(__ib::borrow(wire, #at), #unpack))
        }
    }
}

/// The call that gives `sink` one field of `self`, or several in a row that each hold one value.
fn visit(fields: &[Access<'_>]) -> TokenStream {
    let Access { member, at } = &fields[0];
    let (name, ty) = (&member.name, &member.ty);
    let nested = || quote!(&self.#name, <#ty as __ib::IbLayout>::__visit);
    let (function, arguments) = match member.kind() {
        Kind::Value => {
            let raws = fields.iter().map(|field| {
                let name = &field.member.name;
                field.encode(quote!(self.#name))
            });
            (quote!(visit_scalars), quote!([#(#raws),*]))
        }
        Kind::Values => (
            quote!(visit_values),
            quote!(&self.#name, <#ty as __ib::IbValue>::__encode),
        ),
        Kind::Bytes => (quote!(visit_bytes), quote!(&self.#name)),
        Kind::Layout => (quote!(visit_layout), nested()),
        Kind::Layouts => (quote!(visit_layouts), nested()),
    };
    let function = syntax::spanning(ty, quote!(__ib::#function));
    quote!(#function(self, #at, sink, #arguments))
}

/// One of the traits in `impl(...)`. The library's macro knows whether it has the `serde` feature.
fn requested_impl(layout: &Layout<'_>, requested: &str) -> TokenStream {
    let (name, wire, crate_path) = (layout.name, &layout.wire, &layout.crate_path);
    if requested != "Debug" {
        let requested = Ident::new(requested, name.span());
        return quote!(#crate_path::__serde_layout!(#requested, #name, #wire););
    }
    quote! {
        impl __ib::fmt::Debug for #name {
            #[inline]
            fn fmt(&self, f: &mut __ib::fmt::Formatter<'_>) -> __ib::fmt::Result {
                __ib::debug_owned(self, f)
            }
        }
    }
}

fn wire_impls(layout: &Layout<'_>) -> TokenStream {
    let Layout { name, wire, .. } = layout;
    let label = wire.unraw().to_string();
    // The two unsafe impls are sound because the wire type is `repr(transparent)` over a byte array:
    // it has no padding and no invariant, and every bit pattern is valid.
    quote! {
        unsafe impl __ib::Zeroable for #wire {}
        unsafe impl __ib::Pod for #wire {}

        impl __ib::IbWire for #wire {
            type Layout = #name;
        }

        impl __ib::Default for #wire {
            #[inline]
            fn default() -> Self {
                __ib::default_wire()
            }
        }

        impl __ib::AsRef<[__ib::u8]> for #wire {
            #[inline]
            fn as_ref(&self) -> &[__ib::u8] {
                &self.0
            }
        }

        impl __ib::fmt::Debug for #wire {
            #[inline]
            fn fmt(&self, f: &mut __ib::fmt::Formatter<'_>) -> __ib::fmt::Result {
                __ib::debug_wire(#label, &__SCHEMA, &self.0, f)
            }
        }
    }
}
