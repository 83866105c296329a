//! Values as text, and text as values. All of it works from schemas.

mod debug;
pub(crate) mod listing;
mod parse;
mod string;
mod value;

use core::fmt::{self, Write};

pub use debug::debug_wire;
pub use parse::{ParseValueError, parse};
pub use string::Text;
pub use value::{ValueText, display};

/// What stands in place of a secret.
const HIDDEN: &str = "<hidden>";

/// What a set of flags with none set is called.
const NO_FLAGS: &str = "none";

/// What stands between the members of a set. A listing may break a line there.
pub const SEPARATOR: &str = " | ";

/// Counts the characters that are written to it.
struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.chars().count();
        Ok(())
    }
}

/// A function as a `Display`.
pub struct FromFn<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result>(pub F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

/// Writes text that comes in pieces to the width and alignment that `f` asks for. `Formatter::pad`
/// cannot, since it needs the whole string.
fn pad(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    let Some(width) = f.width() else {
        return write(f);
    };
    let (pieces, mut length) = (FromFn(write), Length(0));
    write!(length, "{pieces}")?;
    let padding = width.saturating_sub(length.0);
    let before = match f.align() {
        Some(fmt::Alignment::Right) => padding,
        Some(fmt::Alignment::Center) => padding / 2,
        _ => 0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write!(f, "{pieces}")?;
    (before..padding).try_for_each(|_| f.write_char(fill))
}
