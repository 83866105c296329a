//! Both derive macros, on any text that lexes as Rust.
#![no_main]

#[path = "../../../ib-layout-derive/src/errors.rs"]
mod errors;
#[path = "../../../ib-layout-derive/src/layout/mod.rs"]
mod layout;
#[path = "../../../ib-layout-derive/src/options.rs"]
mod options;
#[path = "../../../ib-layout-derive/src/syntax.rs"]
mod syntax;
#[path = "../../../ib-layout-derive/src/value/mod.rs"]
mod value;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(tokens) = text.parse::<proc_macro2::TokenStream>() {
        layout::derive(tokens.clone());
        value::derive(tokens);
    }
});
