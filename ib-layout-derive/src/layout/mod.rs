//! `#[derive(IbLayout)]`: parse, validate, expand.
//!
//! The expansion holds names, widths and calls. All bit arithmetic is in `ib-layout`.

mod accessors;
mod docs;
mod expand;
mod grammar;
mod model;
mod parse;
mod schema;
mod table;
mod validate;

use proc_macro2::TokenStream;

use crate::errors::Errors;
use crate::syntax;

pub(crate) fn derive(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let input = syntax::parse_input(input, "a layout", &mut errors);
    let layout = input
        .as_ref()
        .and_then(|input| parse::layout(input, &mut errors));
    // What parsed is expanded even after an error, so that the code that uses the layout adds no
    // errors of its own. Only the checks of offsets are left out, since they would.
    let mut output = layout.map_or_else(TokenStream::new, |mut layout| {
        validate::layout(&mut layout, &mut errors);
        expand::layout(&layout, errors.count() == 0)
    });
    output.extend(errors.into_compile_errors());
    output
}
