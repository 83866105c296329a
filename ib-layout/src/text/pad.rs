//! Width and alignment for text that comes in pieces. `Formatter::pad` needs the whole string.

use core::fmt::{self, Write};

use super::{FromFn, Length};

/// Pads all that `write` writes to the width that `f` asks for, on the right unless `f` says
/// otherwise. `write` may run twice. Its formatter has the precision of `f`, and no width.
pub fn pad(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    match f.width() {
        Some(width) => pad_to(width, f, &FromFn(write)),
        None => write(f),
    }
}

/// Like [`pad`], but a precision cuts the text, as it cuts a `str`.
pub fn cut_and_pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    pad(f, |f| match f.precision() {
        Some(room) => Cut { f, room }.write_fmt(text),
        None => f.write_fmt(text),
    })
}

fn pad_to(width: usize, f: &mut fmt::Formatter<'_>, text: &dyn fmt::Display) -> fmt::Result {
    let precision = f.precision();
    let write_text = |out: &mut dyn Write| match precision {
        Some(precision) => write!(out, "{text:.precision$}"),
        None => write!(out, "{text}"),
    };
    let mut length = Length(0);
    write_text(&mut length)?;
    let padding = width.saturating_sub(length.0);
    let before = match f.align() {
        Some(fmt::Alignment::Right) => padding,
        Some(fmt::Alignment::Center) => padding / 2,
        _ => 0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write_text(f)?;
    (before..padding).try_for_each(|_| f.write_char(fill))
}

/// Passes on only the first `room` characters.
struct Cut<'a, 'b> {
    f: &'a mut fmt::Formatter<'b>,
    room: usize,
}

impl Write for Cut<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().take(self.room).try_for_each(|character| {
            self.room -= 1;
            self.f.write_char(character)
        })
    }
}
