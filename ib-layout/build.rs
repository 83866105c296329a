//! Sets `cfg(unoptimised)` at `opt-level = 0`, where forced inlining only makes more code to compile.
//!
//! The compiler has no such `cfg`, and `debug_assertions` can be on at any level.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimised)");
    // A level in `RUSTFLAGS` overrides the profile's.
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let level = flags.rsplit('\x1f').find_map(|flag| match flag {
        "-O" => Some("3"),
        _ => Some(flag.split_once("opt-level=")?.1),
    });
    if level.or(env::var("OPT_LEVEL").ok().as_deref()) == Some("0") {
        println!("cargo::rustc-cfg=unoptimised");
    }
}
