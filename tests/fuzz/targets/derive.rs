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
        for derive in [layout::derive, value::derive] {
            let output = derive(tokens.clone()).to_string();
            // It is empty if the compiler will report the mistake itself.
            let is_clear =
                output.is_empty() || output.contains("impl") || output.contains("compile_error");
            assert!(is_clear, "neither an expansion nor an error: {output}");
        }
    }
});
