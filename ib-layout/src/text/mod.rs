//! Values as text, and text as values. All of it works from schemas.

mod debug;
pub(crate) mod listing;
mod pad;
mod parse;
mod parse_error;
mod string;
mod value;

use core::fmt::{self, Write};

pub(crate) use debug::Source;
pub use debug::{debug_owned, debug_wire};
pub use pad::{cut_and_pad, pad};
pub(crate) use parse::{hex_digits, number, parse_raw};
pub use parse::{parse, parse_with_aliases, split_numbered};
pub use parse_error::{ParseValueError, disagreement};
pub use string::Text;
pub use value::{ValueText, display};

/// What stands in place of a secret.
pub(crate) const HIDDEN: &str = "<hidden>";

/// What a set of flags with none set is called.
const NO_FLAGS: &str = "none";

/// What stands between the members of a set. A listing may break a line there.
const SEPARATOR: &str = " | ";

/// Counts the characters that are written to it.
struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.chars().count();
        Ok(())
    }
}

/// A function as a `Display` and a `Debug`.
pub struct FromFn<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result>(pub F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Debug for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}
