//! Collects every mistake in a declaration, so that one build reports them all.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;

#[derive(Default)]
pub(crate) struct Errors {
    ours: Vec<syn::Error>,
    left_to_compiler: usize,
}

impl Errors {
    pub(crate) fn at(&mut self, span: Span, message: impl Display) {
        self.ours.push(syn::Error::new(span, message));
    }

    pub(crate) fn on(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.ours.push(syn::Error::new_spanned(tokens, message));
    }

    /// Keeps the error, if there is one.
    pub(crate) fn ok<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.ours.push(error)).ok()
    }

    /// Counts a mistake in the item itself, which the compiler reports without our help.
    pub(crate) fn leave_to_compiler(&mut self) {
        self.left_to_compiler += 1;
    }

    pub(crate) fn count(&self) -> usize {
        self.ours.len() + self.left_to_compiler
    }

    pub(crate) fn into_compile_errors(self) -> TokenStream {
        self.ours
            .into_iter()
            .map(syn::Error::into_compile_error)
            .collect()
    }
}
