//! The methods of the wire type.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};

use super::model::{Layout, Member, Role, Shape};
use crate::syntax::{self, Primitive};

/// The type of a member in the owned struct.
pub(super) fn owned_type(member: &Member<'_>) -> TokenStream {
    array_of(member, member.ty.to_token_stream())
}

fn array_of(member: &Member<'_>, element: TokenStream) -> TokenStream {
    match &member.count {
        Some(count) => quote!([#element; #count]),
        None => element,
    }
}

/// How generated code reaches one member.
pub(super) struct Access<'a> {
    layout: &'a Layout<'a>,
    member: &'a Member<'a>,
    pub(super) key: TokenStream,
}

impl<'a> Access<'a> {
    pub(super) fn new(layout: &'a Layout<'a>, member: &'a Member<'a>) -> Self {
        let (name, key) = (layout.name, &member.key);
        Self {
            layout,
            member,
            key: quote!(#name::#key),
        }
    }

    /// Converts a raw value to the member's type. A cast is quicker to compile than a codec.
    pub(super) fn decode(&self, raw: TokenStream) -> TokenStream {
        let ty = &self.member.ty;
        match self.member.primitive() {
            Some(Primitive::Bool) => quote!(#raw != 0),
            Some(_) => quote!(#raw as #ty),
            None => quote!(<#ty as __ib::IbValue>::__CODEC.decode(#raw)),
        }
    }

    pub(super) fn encode(&self, value: TokenStream) -> TokenStream {
        let ty = &self.member.ty;
        match self.member.primitive() {
            Some(_) => quote!(#value as __ib::u128),
            None => quote!(<#ty as __ib::IbValue>::__CODEC.encode(#value)),
        }
    }

    fn bodies(&self) -> Bodies {
        let (key, ty) = (&self.key, &self.member.ty);
        match (&self.member.role, self.member.shape()) {
            (Role::Join(parts), _) => self.join(parts),
            (_, Shape::Value) => {
                let raw = self.encode(quote!(value));
                let set = quote!(__ib::set(#key, &mut self.0, #raw););
                self.value(
                    quote!(__ib::get(#key, &self.0)),
                    set,
                    quote!(__ib::try_set(#key, &mut self.0, #raw)),
                )
            }
            (_, Shape::Values) => {
                let count = self.member.count.as_ref().map(|count| count.as_argument());
                let try_set = quote!(__ib::try_set_array(#key, &mut self.0, &value, <#ty as __ib::IbValue>::__encode));
                Bodies {
                    get: quote!(-> __ib::Array<'_, #ty, #count> { __ib::array(#key, &self.0) }),
                    get_mut: Some(
                        quote!(-> __ib::ArrayMut<'_, #ty, #count> { __ib::array_mut(#key, &mut self.0) }),
                    ),
                    argument: owned_type(self.member),
                    set: quote!(__ib::or_panic(#try_set);),
                    try_set,
                }
            }
            (_, Shape::Bytes) => self.borrowed(owned_type(self.member)),
            (_, Shape::Layout | Shape::Layouts) => {
                self.borrowed(array_of(self.member, wire_of(ty)))
            }
        }
    }

    fn value(&self, raw: TokenStream, set: TokenStream, try_set: TokenStream) -> Bodies {
        let (ty, get) = (&self.member.ty, self.decode(raw));
        Bodies {
            get: quote!(-> #ty { #get }),
            get_mut: None,
            argument: quote!(#ty),
            set,
            try_set,
        }
    }

    /// The parts are written out, since the optimiser need not unroll a loop over them.
    fn join(&self, parts: &[usize]) -> Bodies {
        let key = &self.key;
        let parts: Vec<_> = parts
            .iter()
            .map(|&part| Access::new(self.layout, &self.layout.members[part]).key)
            .collect();
        let read = parts.iter().fold(
            quote!(0),
            |high, part| quote!(__ib::append_part(#high, #part, &self.0)),
        );
        let write = parts.iter().rev().fold(
            quote!(raw),
            |rest, part| quote!(__ib::write_part(#rest, #part, &mut self.0)),
        );
        let raw = self.encode(quote!(value));
        let try_set = quote!({
            let raw = #raw;
            let result = __ib::check_join(#key, raw);
            if result.is_ok() {
                let _ = #write;
            }
            result
        });
        self.value(
            quote!(__ib::joined(#key, #read)),
            quote!(__ib::or_panic(#try_set);),
            try_set,
        )
    }

    fn borrowed(&self, ty: TokenStream) -> Bodies {
        let key = &self.key;
        Bodies {
            get: quote!(-> &#ty { __ib::borrow(#key, &self.0) }),
            get_mut: Some(quote!(-> &mut #ty { __ib::borrow_mut(#key, &mut self.0) })),
            set: quote!(__ib::replace(#key, &mut self.0, value);),
            try_set: TokenStream::new(),
            argument: ty,
        }
    }
}

/// `<T as IbLayout>::Wire`, spanning exactly `T`. If `T` is no layout, the error here is then the
/// same as the one in function bodies, and the compiler shows only one.
fn wire_of(ty: &syn::Type) -> TokenStream {
    let mut spans = syntax::bare_type(ty)
        .to_token_stream()
        .into_iter()
        .map(|token| token.span());
    let first = spans.next().unwrap_or_else(proc_macro2::Span::call_site);
    let last = spans.last().unwrap_or(first);
    let (open, wire) = (quote::quote_spanned!(first=> <), Ident::new("Wire", last));
    quote!(#open #ty as __ib::IbLayout>::#wire)
}

/// What differs between the accessors of one shape and another.
struct Bodies {
    /// The return type and body of the getter.
    get: TokenStream,
    get_mut: Option<TokenStream>,
    /// The type of the setters' `value`.
    argument: TokenStream,
    set: TokenStream,
    try_set: TokenStream,
}

pub(super) fn methods(layout: &Layout<'_>, member: &Member<'_>) -> TokenStream {
    if !member.has_accessors {
        return TokenStream::new();
    }
    let Bodies {
        get,
        get_mut,
        argument,
        set,
        try_set,
    } = Access::new(layout, member).bodies();
    let label = member.label();
    let visibility = syntax::generated_visibility(member.visibility);
    let inherited = syntax::inherited_attributes(&member.attributes);
    let name = |text: String| syntax::generated_name(&text, member.name.span());
    // A summary of what the method does, then the member's own doc comment.
    let head = |summary: String| quote!(#[doc = #summary] #[doc = ""] #inherited #[inline]);
    let constness = (member.shape() != Shape::Values).then(|| quote!(const));

    let getter = name(member.name.to_string());
    let getter_head = match syntax::has_doc_comment(&member.attributes) {
        true => quote!(#inherited #[inline]),
        false => head(format!("Reads `{label}`.")),
    };
    let mut methods = quote!(#getter_head #[must_use] #visibility const fn #getter(&self) #get);

    if let Some(get_mut) = get_mut {
        let (head, method) = (
            head(format!("Gives `{label}` for changing in place.")),
            name(format!("{label}_mut")),
        );
        methods.extend(quote!(#head #[must_use] #visibility const fn #method(&mut self) #get_mut));
    }
    if matches!(member.role, Role::Overlay) {
        return methods;
    }

    let (panics, track_caller) = match member.may_not_fit() {
        true => (
            " Panics if the value does not fit.",
            quote!(#[track_caller]),
        ),
        false => ("", TokenStream::new()),
    };
    let (set_head, setter) = (
        head(format!("Sets `{label}`.{panics}")),
        name(format!("set_{label}")),
    );
    let (with_head, with) = (
        head(format!("A copy with `{label}` set.{panics}")),
        name(format!("with_{label}")),
    );
    methods.extend(quote! {
        #set_head #track_caller
        #visibility #constness fn #setter(&mut self, value: #argument) { #set }

        #with_head #track_caller #[must_use]
        #visibility #constness fn #with(mut self, value: #argument) -> Self {
            Self::#setter(&mut self, value);
            self
        }
    });
    if member.may_not_fit() {
        let head = head(format!(
            "Sets `{label}`, or writes nothing and gives an error if the value does not fit."
        ));
        let method = name(format!("try_set_{label}"));
        methods.extend(quote! {
            #head
            #visibility #constness fn #method(&mut self, value: #argument) -> __ib::Result<(), __ib::FieldError> { #try_set }
        });
    }
    methods
}
