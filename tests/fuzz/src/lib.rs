//! What the fuzz targets share.

#[path = "../../src/exercise.rs"]
pub mod exercise;
pub mod pairing;
pub mod port;
pub mod reading;
pub mod seeds;

// maddump's modules, which expect to be at the crate's root.
#[allow(dead_code, unused_imports, reason = "only maddump uses the rest")]
#[path = "../../../ib-mad-types/maddump"]
mod maddump {
    pub(crate) mod conversations;
    pub(crate) mod fec_modes;
    pub(crate) mod filter;
    pub(crate) mod input;
    pub(crate) mod output;
    pub(crate) mod shapes;
    pub(crate) mod stats;
}
use maddump::*;

use std::fmt::Display;

/// Fails if `text` has a character that a terminal would obey.
pub fn assert_printable(text: impl Display) {
    let text = text.to_string();
    let is_obeyed = |letter: char| letter.is_control() && letter != '\n';
    assert!(!text.contains(is_obeyed), "{text:?}");
}

/// Fails unless `text` is one value of JSON.
pub fn assert_json(text: &str) {
    if let Err(error) = serde_json::from_str::<serde::de::IgnoredAny>(text) {
        panic!("{error}: {text}");
    }
}

/// The choice that a byte of the input stands for.
pub fn pick<T>(choices: &[T], index: impl Into<usize>) -> &T {
    &choices[index.into() % choices.len()]
}
