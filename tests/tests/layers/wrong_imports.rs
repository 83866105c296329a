//! The checks fail when they should, on a small crate with a low and a high layer.

use std::fs;
use std::path::Path;

use crate::modules::Crate;
use crate::rules;

const LAYERS: &[&[&str]] = &[&["low.rs", "high/plain.rs"], &["high/"]];

fn with_files(low: &str, plain: &str) -> Crate {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("high")).unwrap();
    for (file, text) in [
        (
            "lib.rs",
            "mod high; mod low; pub use high::{Top as Renamed, Plain}; pub use high::*;",
        ),
        (
            "high/mod.rs",
            "mod plain; mod top; pub use plain::*; pub use top::*;",
        ),
        (
            "high/top.rs",
            "use super::Plain; pub struct Top; declare! { Made = 1 }",
        ),
        ("high/plain.rs", &format!("pub struct Plain; {plain}")),
        ("low.rs", &format!("pub struct Low; {low}")),
    ] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    Crate::read(folder.path())
}

#[test]
fn a_later_layer_is_found_however_it_is_named() {
    for (low, written) in [
        ("use crate::high::top::Top;", "crate::high::top::Top"),
        ("use crate::{Plain, Renamed};", "crate::Renamed"),
        ("use super::TopWire as Other;", "super::TopWire"),
        ("use crate::high::top::*;", "crate::high::top::*"),
        ("use crate::high; type T = high::Top;", "high::Top"),
        ("use crate::Made;", "crate::Made"),
        ("pub use crate::Top;", "crate::Top"),
        ("fn f() { use crate::{high::{Top}}; }", "crate::high::Top"),
        ("fn f() { assert!(crate::Top::new()); }", "crate::Top::new"),
        ("macro_rules! m { () => { $crate::Top } }", "crate::Top"),
    ] {
        let faults = rules::against_layers(&with_files(low, ""), LAYERS);
        let expected = format!("low.rs uses {written} of high/top.rs");
        assert_eq!(Vec::from_iter(faults), [expected]);
    }
}

#[test]
fn the_same_layer_and_links_in_docs_are_allowed() {
    let source = with_files("/// See [`crate::Top`].\nuse crate::high::Plain;", "");
    assert_eq!(rules::against_layers(&source, LAYERS), [].into());
}

#[test]
fn the_table_must_match_the_files() {
    let faults = rules::against_layers(&with_files("", ""), &[&["gone/", "high/"]]);
    assert_eq!(
        Vec::from_iter(faults),
        ["gone/ has no module", "low.rs is in no layer"]
    );
}

#[test]
fn siblings_that_import_each_other_are_found() {
    let circles =
        |low, plain| Vec::from_iter(rules::circles(&with_files(low, plain), Path::new("")));
    assert_eq!(circles("use crate::Top;", ""), [""; 0]);
    assert_eq!(
        circles("", "use super::Top;"),
        [
            "high/plain.rs uses super::Top of high/top.rs",
            "high/top.rs uses super::Plain of high/plain.rs"
        ]
    );
    assert_eq!(
        circles("use crate::Top;", "use crate::low::Low;"),
        [
            "high/plain.rs uses crate::low::Low of low.rs",
            "low.rs uses crate::Top of high/top.rs"
        ]
    );
}
