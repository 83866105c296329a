//! The schema, from which the compiler works out every offset, and the checks of it.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;

use super::model::{Components, Gap, Kind, Layout, Member, Order, Role, Tag};
use crate::syntax::{Constant, Number, Radix, generated_at, index_literal};

pub(super) fn declaration(layout: &Layout<'_>) -> TokenStream {
    let name = layout.name.unraw().to_string();
    let members = layout.members.iter().map(|it| member(layout, it));
    let fields = index_literal(layout.fields().count());
    let overlays = index_literal(
        layout
            .members
            .iter()
            .filter(|member| matches!(member.role, Role::Overlay))
            .count(),
    );
    let size = layout
        .size
        .as_ref()
        .map_or_else(|| quote!(__ib::None), |size| quote!(__ib::Some(#size)));
    let order = (layout.order == Order::Little).then(|| quote!(.__little_endian()));
    let secret_payload = layout.secret_payload.then(|| quote!(.__secret_payload()));
    quote! {
        static __SCHEMA: __ib::Schema = __ib::schema(&__ib::place(#name, #fields, [#(#members),*]), #overlays, #size) #order #secret_payload;
    }
}

fn member(layout: &Layout<'_>, member: &Member<'_>) -> TokenStream {
    let (name, ty, options) = (member.label(), &member.ty, &member.options);
    let mut tokens = match member.kind() {
        Kind::Value | Kind::Values => quote!(__ib::value(#name, <#ty as __ib::IbValue>::SCHEMA)),
        Kind::Bytes => quote!(__ib::bytes(#name)),
        Kind::Layout | Kind::Layouts => {
            quote!(__ib::nested(#name, <#ty as __ib::IbLayout>::SCHEMA))
        }
    };
    let method = |name| Ident::new(name, Span::call_site());
    let overlay_at = options
        .at
        .as_ref()
        .filter(|_| matches!(member.role, Role::Overlay));
    for (name, number) in [
        ("array", member.count.as_ref()),
        ("bits", options.bits.as_ref()),
        ("reserved_before", options.reserved_before.as_ref()),
        ("reserved_after", options.reserved_after.as_ref()),
        ("reserved_components", options.reserved_components.as_ref()),
        ("overlay_at", overlay_at),
    ] {
        tokens.extend(
            number
                .map(|number| (method(name), number))
                .map(|(method, number)| quote!(.#method(#number))),
        );
    }
    for (name, given) in [
        ("hex", options.hex),
        ("text", options.text),
        ("secret", options.secret),
    ] {
        tokens.extend(given.map(|_| method(name)).map(|method| quote!(.#method())));
    }
    tokens.extend(
        options
            .gap
            .as_ref()
            .map(|Gap { after, bits, .. }| quote!(.gap(#after, #bits))),
    );
    tokens.extend(
        options
            .components
            .as_ref()
            .map(|components| match components {
                Components::Count(count) => quote!(.components(#count)),
                Components::Each(_) => quote!(.component_each()),
            }),
    );
    let order = options.order.map_or(layout.order, |(order, _)| order);
    tokens.extend((order == Order::Little).then(|| quote!(.little_endian())));
    tokens.extend(options.read_only.then(|| quote!(.read_only())));
    if let Some(preset) = &options.preset {
        let raws = raw_values(member, &preset.value);
        tokens.extend(quote!(.preset(&#raws)));
        tokens.extend(preset.is_fixed.then(|| quote!(.fixed())));
    }
    if let Some(Tag {
        field: Some(field),
        value,
    }) = &options.tag
    {
        let (index, raw) = (
            index_literal(*field),
            raw_value(&layout.members[*field], &value.tokens),
        );
        tokens.extend(quote!(.when(&__ib::tag(#index, #raw))));
    }
    if let Role::Join(parts) = &member.role {
        let parts = parts.iter().copied().map(index_literal);
        tokens.extend(quote!(.parts(&[#(#parts),*])));
    }
    tokens
}

fn raw_value(member: &Member<'_>, value: &TokenStream) -> TokenStream {
    let ty = &member.ty;
    quote!(<#ty as __ib::IbValue>::__CODEC.encode(#value))
}

/// An array with the raw value of each element of `value`, which has the member's type.
fn raw_values(member: &Member<'_>, value: &Constant) -> TokenStream {
    let (ty, value) = (&member.ty, &value.tokens);
    let Some(count) = &member.count else {
        let raw = raw_value(member, value);
        return quote!([#raw]);
    };
    let raw = raw_value(member, &quote!(__values[__index]));
    quote!(const {
        let __values: [#ty; #count] = #value;
        let (mut __raws, mut __index) = ([0; #count], 0);
        while __index < __raws.len() {
            __raws[__index] = #raw;
            __index += 1;
        }
        __raws
    })
}

/// The checks in the order in which one mistake would trip them, each at the token to blame.
pub(super) fn checks(layout: &Layout<'_>) -> TokenStream {
    let (mut fields, mut others) = (TokenStream::new(), TokenStream::new());
    for (index, member) in layout.members.iter().enumerate() {
        let (index, options) = (index_literal(index), &member.options);
        let check = |name: &str, span: Span, radix: Radix| {
            let check = Ident::new(name, Span::call_site());
            quote_spanned!(generated_at(span)=> __ib::#check(&__SCHEMA, #index, #radix);)
        };
        let check_number = |name, number: &Number| check(name, number.span, number.radix);
        let check_constant = |name, value: &Constant| check(name, value.span, value.radix);
        match member.role {
            Role::Overlay => {
                let (at, tag) = (options.at.as_ref(), options.tag.as_ref());
                others.extend(at.map(|at| check_number("check_overlay", at)));
                others.extend(tag.map(|tag| check_constant("check_tag", &tag.value)));
            }
            Role::Join(_) => {
                let span = generated_at(syn::spanned::Spanned::span(&member.ty));
                others.extend(quote_spanned!(span=> __ib::check_join_width(&__SCHEMA, #index);));
            }
            Role::Field => {
                if let Some(at) = &options.at {
                    let radix = at.radix;
                    fields.extend(quote_spanned!(generated_at(at.span)=> __ib::check_at(&__SCHEMA, #index, #at, #radix);));
                }
                let unchecked = options
                    .bits
                    .as_ref()
                    .filter(|bits| bits.literal.is_none() || member.primitive().is_none());
                fields.extend(unchecked.map(|bits| check_number("check_bits", bits)));
                fields.extend(
                    options
                        .gap
                        .as_ref()
                        .map(|gap| check_number("check_gap", &gap.after)),
                );
                let radix = options.at.as_ref().map_or(Radix::Decimal, |at| at.radix);
                // A type that the macro cannot see into may be an address.
                let may_differ = layout.order == Order::Little && member.primitive().is_none();
                if !matches!(member.kind(), Kind::Value | Kind::Values) {
                    fields.extend(check("check_aligned", member.name.span(), radix));
                } else if may_differ || options.order.is_some() {
                    let (order, span) = options.order.unwrap_or((Order::Big, member.name.span()));
                    let asks_little = order == Order::Little;
                    fields.extend(quote_spanned!(generated_at(span)=> __ib::check_order(&__SCHEMA, #index, #asks_little, #radix);));
                }
                let preset = options.preset.as_ref();
                fields.extend(preset.map(|preset| check_constant("check_preset", &preset.value)));
            }
        }
    }
    let (span, radix) = match &layout.size {
        Some(size) => (size.span, size.radix),
        None => (layout.name.span(), Radix::Decimal),
    };
    let size = quote_spanned!(generated_at(span)=> __ib::check_size(&__SCHEMA, #radix););
    quote!(#fields #size #others)
}
