//! Why a field that was found by name could not be read or written.

use core::error::Error;
use core::fmt;

use super::route::Route;
use crate::ParseValueError;
use crate::message::Message;

/// A [`FieldRef`](super::FieldRef) could not be read or written. Nothing was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct AccessError {
    pub(super) route: Route,
    pub(super) cause: Cause,
}

/// Raw values are kept as bytes, so as not to raise the alignment of every `Result`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    ShortBuffer {
        needed: usize,
        available: usize,
    },
    /// With the value, unless it is a secret.
    TooWide(Option<[u8; 16]>),
    Unreadable(ParseValueError),
    OtherTag {
        /// Which of the route's tags it is.
        depth: usize,
        found: [u8; 16],
    },
    NotOneValue,
    NotBytes,
    IsLayout,
    Hidden,
    BadHex,
    BadEscape,
    Count {
        found: usize,
        wanted: usize,
    },
    TooLong {
        found: usize,
        room: usize,
    },
}

impl fmt::Display for AccessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{:#}`", self.route)?;
        match self.cause {
            Cause::ShortBuffer { needed, available } => {
                write!(f, " needs {needed} bytes, but the buffer has {available}")
            }
            Cause::TooWide(raw) => {
                let field = self.route.spot().ok_or(fmt::Error)?.field;
                let raw = raw.map(u128::from_ne_bytes);
                f.write_str(Message::new().too_wide(field, raw).as_str())
            }
            Cause::Unreadable(error) => write!(f, ": {error}"),
            Cause::OtherTag { depth, found } => {
                let (tag, raw) = self.route.tags().nth(depth).ok_or(fmt::Error)?;
                let texts = tag.text(raw).zip(tag.text(u128::from_ne_bytes(found)));
                let (name, (wanted, found)) = (tag.field.name, texts.ok_or(fmt::Error)?);
                write!(
                    f,
                    " applies only when `{name}` is {wanted}, but that is {found}"
                )
            }
            Cause::NotOneValue => {
                f.write_str(" is not one value: name an element or a field of it")
            }
            Cause::NotBytes => f.write_str(" is not whole bytes in a row"),
            Cause::IsLayout => f.write_str(" has fields of its own: name one of them"),
            Cause::Hidden => f.write_str(" was hidden when that text was printed: give its value"),
            Cause::BadHex => f.write_str(" takes bytes in hexadecimal, two digits each"),
            Cause::BadEscape => {
                f.write_str(r" takes text with no NUL, and escapes such as \\, \n, \xff and \u{1b}")
            }
            Cause::Count { found, wanted } => {
                write!(f, " has {wanted} elements, but {found} were given")
            }
            Cause::TooLong { found, room } => {
                write!(f, " has room for {room} bytes, but {found} were given")
            }
        }
    }
}

impl fmt::Debug for AccessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AccessError({self})")
    }
}

impl Error for AccessError {}
