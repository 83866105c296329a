//! `#[derive(IbValue)]`: parse, then expand.

mod expand;
mod flags;
mod model;
mod open_enum;
mod parse;
mod variants;

use proc_macro2::TokenStream;

use crate::errors::Errors;
use crate::syntax;

pub(crate) fn derive(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let input = syntax::parse_input(input, "a value", &mut errors);
    let value = input.as_ref().map(|input| parse::value(input, &mut errors));
    // As for layouts, what parsed is expanded even after an error, so that its uses add no more.
    let mut output = value.map_or_else(TokenStream::new, |value| {
        expand::value(&value, errors.count() == 0)
    });
    output.extend(errors.into_compile_errors());
    output
}
