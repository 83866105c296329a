//! Keeps the expansion of `input.rs` in `output.rs`, so that a change to a macro is a readable diff.
//! `UPDATE=1 cargo test -p ib-layout-derive expansion` rewrites it.

use std::{env, fs};

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::Item;

use crate::{layout, value};

fn expand(item: &Item) -> TokenStream {
    let Item::Struct(item) = item else {
        panic!("input.rs may hold only structs");
    };
    let derive = item.attrs.iter().find(|it| it.path().is_ident("derive"));
    let derived = derive.unwrap().meta.require_list().unwrap();
    match derived.tokens.to_string().as_str() {
        "IbLayout" => layout::derive(item.to_token_stream()),
        "IbValue" => value::derive(item.to_token_stream()),
        other => panic!("derive either IbLayout or IbValue, not {other}"),
    }
}

#[test]
fn is_as_recorded() {
    let input = syn::parse_file(include_str!("input.rs")).unwrap();
    let tokens = input.items.iter().map(expand).collect();
    let output = prettyplease::unparse(&syn::parse2(tokens).unwrap());
    // An accessor's doc ends in a blank line, after which the field's own doc would follow.
    let output = output.replace("\n\n*/", "*/");
    assert!(!output.contains("compile_error"), "{output}");

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/expansion/output.rs");
    if env::var_os("UPDATE").is_some() {
        fs::write(path, &output).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap().lines().eq(output.lines()),
        "the expansion changed: run this test with UPDATE=1, and review the diff of {path}"
    );
}
