//! The methods of the wire type.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

use super::docs::Docs;
use super::model::{Kind, Layout, Member, Role};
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

/// `ib_layout` has a constant for each of this many members.
const NAMED_MEMBERS: usize = 64;

/// The expression that names the member at `index` to the runtime.
fn member_at(index: usize) -> TokenStream {
    if index < NAMED_MEMBERS {
        let name = format_ident!("M{index}");
        quote!(__ib::#name)
    } else {
        let index = syntax::index_literal(index);
        quote!(__ib::Member::<#index>)
    }
}

/// How generated code reaches one member.
pub(super) struct Access<'a> {
    pub(super) member: &'a Member<'a>,
    pub(super) at: TokenStream,
}

impl<'a> Access<'a> {
    pub(super) fn all(layout: &'a Layout<'a>) -> Vec<Self> {
        let access = |(index, member)| Self {
            member,
            at: member_at(index),
        };
        layout.members.iter().enumerate().map(access).collect()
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
            Some(_) => quote!(#value as _),
            None => quote!(<#ty as __ib::IbValue>::__CODEC.encode(#value)),
        }
    }

    fn bodies(&self) -> Bodies {
        let (at, ty) = (&self.at, &self.member.ty);
        match (&self.member.role, self.member.kind()) {
            (Role::Join(parts), _) => self.join(parts),
            (_, Kind::Value) => {
                let raw = self.encode(quote!(value));
                let set = quote!(__ib::set(self, #at, #raw));
                self.value(
                    quote!(__ib::get(self, #at)),
                    set,
                    quote!(__ib::try_set(self, #at, #raw)),
                )
            }
            (_, Kind::Values) => {
                let count = self.member.count.as_ref().map(|count| count.as_argument());
                let function = syntax::spanning(ty, quote!(__ib::try_set_array));
                let try_set =
                    quote!(#function(self, #at, &value, <#ty as __ib::IbValue>::__encode));
                Bodies {
                    get: quote!(-> __ib::Array<'_, #ty, #count> { __ib::array(self, #at) }),
                    get_mut: Some(
                        quote!(-> __ib::ArrayMut<'_, #ty, #count> { __ib::array_mut(self, #at) }),
                    ),
                    argument: owned_type(self.member),
                    set: quote!(__ib::or_panic(#try_set);),
                    try_set,
                }
            }
            _ if self.member.options.tag.is_some() => self.tagged(),
            (_, Kind::Bytes) => self.borrowed(owned_type(self.member)),
            (_, Kind::Layout | Kind::Layouts) => {
                self.borrowed(syntax::spanning(ty, array_of(self.member, wire_of(ty))))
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
        let at = &self.at;
        let parts: Vec<_> = parts.iter().copied().map(member_at).collect();
        let read = parts.iter().fold(
            quote!(0),
            |high, part| quote!(__ib::append_part(self, #part, #high)),
        );
        let lowest_first = parts.iter().rev();
        let raw = self.encode(quote!(value));
        let try_set = quote!({
            let raw: __ib::u128 = #raw;
            let result = __ib::check_join(self, #at, raw);
            if result.is_ok() {
                #(let raw = __ib::write_part(self, #lowest_first, raw);)*
                let _ = raw;
            }
            result
        });
        self.value(
            quote!(__ib::joined(self, #at, #read)),
            quote!(__ib::or_panic(#try_set);),
            try_set,
        )
    }

    fn tagged(&self) -> Bodies {
        let (at, ty) = (&self.at, wire_of(&self.member.ty));
        Bodies {
            get: quote!(-> __ib::Option<&#ty> { __ib::borrow_tagged(self, #at) }),
            get_mut: Some(quote!(-> __ib::Option<&mut #ty> { __ib::borrow_tagged_mut(self, #at) })),
            set: quote!(__ib::replace_tagged(self, #at, value);),
            try_set: TokenStream::new(),
            argument: ty,
        }
    }

    fn borrowed(&self, ty: TokenStream) -> Bodies {
        let at = &self.at;
        let [shared, unique] = [quote!(&#ty), quote!(&mut #ty)]
            .map(|reference| syntax::spanning(&self.member.ty, reference));
        Bodies {
            get: quote!(-> #shared { __ib::borrow(self, #at) }),
            get_mut: Some(quote!(-> #unique { __ib::borrow_mut(self, #at) })),
            set: quote!(__ib::replace(self, #at, value);),
            try_set: TokenStream::new(),
            argument: ty,
        }
    }
}

/// `<T as IbLayout>::Wire`.
fn wire_of(ty: &syn::Type) -> TokenStream {
    syntax::spanning(ty, quote!(<#ty as __ib::IbLayout>::Wire))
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

pub(super) fn methods(access: &Access<'_>) -> TokenStream {
    let member = access.member;
    if !member.has_accessors {
        return TokenStream::new();
    }
    let Bodies {
        get,
        get_mut,
        argument,
        set,
        try_set,
    } = access.bodies();
    let label = member.label();
    let visibility = syntax::generated_visibility(member.visibility);
    let docs = Docs::of(member);
    let name = |text: String| syntax::generated_name(&text, member.name.span());
    let head = |summary: String| docs.head(&summary);
    let constness = (member.kind() != Kind::Values).then(|| quote!(const));

    let getter = name(member.name.to_string());
    let getter_head = match syntax::has_doc_comment(&member.attributes) {
        true => docs.head(""),
        false => head(format!("Reads `{label}`.")),
    };
    // The one lint that looks into generated code. A field named `len` does not make a collection.
    let allow = (label == "len").then(|| quote!(#[allow(clippy::len_without_is_empty)]));
    let mut methods =
        quote!(#getter_head #allow #[must_use] #visibility const fn #getter(&self) #get);

    if let Some(get_mut) = get_mut.filter(|_| !member.options.read_only) {
        let (head, method) = (
            head(format!("Gives `{label}` for changing in place.")),
            name(format!("{label}_mut")),
        );
        methods.extend(quote!(#head #[must_use] #visibility const fn #method(&mut self) #get_mut));
    }
    if !member.is_replaceable() {
        return methods;
    }

    let (panics, track_caller) = match member.may_not_fit() {
        true => (
            " Panics if the value does not fit.",
            quote!(#[track_caller]),
        ),
        false if member.options.tag.is_some() => (" Sets its tag too.", TokenStream::new()),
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
    let with_body = match (&member.role, member.kind(), member.primitive()) {
        (Role::Field, Kind::Value, Some(_)) => {
            let at = &access.at;
            quote!((self, value: #argument) -> Self { __ib::with(self, #at, value as _) })
        }
        (Role::Field, Kind::Layout | Kind::Layouts, _) => {
            let at = &access.at;
            quote!((mut self, value: #argument) -> Self { __ib::replace(&mut self, #at, value); self })
        }
        _ => quote!((mut self, value: #argument) -> Self { Self::#setter(&mut self, value); self }),
    };
    methods.extend(quote! {
        #set_head #track_caller
        #visibility #constness fn #setter(&mut self, value: #argument) { #set }

        #with_head #track_caller #[must_use]
        #visibility #constness fn #with #with_body
    });
    if member.may_not_fit() {
        let head = head(format!(
            "Sets `{label}`, or writes nothing and gives an error if the value does not fit."
        ));
        let method = name(format!("try_set_{label}"));
        methods.extend(quote! {
            #head
            #visibility #constness fn #method(&mut self, value: #argument) -> __ib::SetResult { #try_set }
        });
    }
    methods
}
