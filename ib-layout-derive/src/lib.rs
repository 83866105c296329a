//! The derive macros of `ib-layout`. Depend on that crate, which re-exports and documents them.
#![forbid(unsafe_code)]

mod errors;
#[cfg(test)]
mod expansion;
mod layout;
#[cfg(test)]
mod never_panics;
mod options;
mod syntax;
mod value;

use proc_macro::TokenStream;

/// This macro comes from `ib-layout-derive`, and is meant to be used through `ib-layout`.
#[proc_macro_derive(IbLayout, attributes(ib))]
pub fn derive_layout(input: TokenStream) -> TokenStream {
    layout::derive(input.into()).into()
}

/// This macro comes from `ib-layout-derive`, and is meant to be used through `ib-layout`.
#[proc_macro_derive(IbValue, attributes(ib))]
pub fn derive_value(input: TokenStream) -> TokenStream {
    value::derive(input.into()).into()
}
