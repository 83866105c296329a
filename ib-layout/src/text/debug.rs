//! `Debug` for every wire type, and the one-line text of any field.

use core::fmt::{self, Debug, Write};
use core::ops::Range;

use super::{HIDDEN, Text};
use crate::IbLayout;
use crate::bits::Span;
use crate::message::Message;
use crate::schema::Schema;
use crate::schema::cursor::{Piece, Scope, Spot};

/// Writes `bytes` field by field, with the reserved ranges that are not zero.
pub fn debug_wire(
    name: &str,
    schema: &Schema,
    bytes: &[u8],
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let source = Source {
        message: bytes,
        shows_secrets: false,
    };
    source.layout(name, Scope::new(schema, 0), f)
}

/// Writes an owned value as its bytes would be written, or else says which field does not fit.
pub fn debug_owned<L: IbLayout>(value: &L, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let name = L::SCHEMA.name;
    match value.pack() {
        Ok(wire) => debug_wire(name, L::SCHEMA, wire.as_ref(), f),
        Err(error) => f.debug_tuple(name).field(&error).finish(),
    }
}

/// A message that has all of what is to be written.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) message: &'a [u8],
    pub(crate) shows_secrets: bool,
}

impl Source<'_> {
    fn layout(self, name: &str, scope: Scope<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut output = f.debug_struct(name);
        for spot in scope.fields() {
            let is_payload = spot.is_byte_array() && scope.schema.secret_payload;
            // A value of a secret type hides itself, element by element.
            let is_secret = spot.field.secret || is_payload;
            output.field(spot.field.name, &Lazy(|f| self.spot(spot, is_secret, f)));
        }
        for piece in scope.pieces() {
            let Piece::Reserved(bits) = piece else {
                continue;
            };
            let message = &self.message[scope.offset..];
            if hex_digits(message, &bits).any(|digit| digit != 0) {
                let label = Message::new().text("reserved_at_").number(bits.start);
                let write = |f: &mut fmt::Formatter<'_>| match scope.may_hold_secret(&bits) {
                    true if !self.shows_secrets => f.write_str(HIDDEN),
                    _ => write_hex(f, message, &bits),
                };
                output.field(label.as_str(), &Lazy(write));
            }
        }
        output.finish()
    }

    pub(crate) fn spot(
        self,
        spot: Spot,
        is_secret: bool,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        let (raw, bits) = (
            spot.read(self.message),
            spot.offset()..spot.offset() + spot.bits(),
        );
        let is_zero = || match raw {
            Some(raw) => raw == 0,
            None => hex_digits(self.message, &bits).all(|digit| digit == 0),
        };
        if is_secret && !self.shows_secrets && !is_zero() {
            return f.write_str(HIDDEN);
        }
        match (spot.inner(), spot.count()) {
            (Some(scope), _) => self.layout(scope.schema.name, scope, f),
            (_, Some(_)) if spot.field.text => {
                Text::new(spot.bytes(self.message).ok_or(fmt::Error)?).fmt(f)
            }
            (_, Some(count)) if spot.is_byte_array() && is_zero() => write!(f, "[0; {count}]"),
            (_, Some(_)) if !spot.is_byte_array() => {
                let element = |spot| Lazy(move |f| self.spot(spot, false, f));
                f.debug_list()
                    .entries(spot.elements().map(element))
                    .finish()
            }
            _ => match raw.and_then(|raw| spot.text(raw)) {
                Some(text) if self.shows_secrets => text.show_secret().fmt(f),
                Some(text) => text.fmt(f),
                None => write_hex(f, self.message, &bits),
            },
        }
    }
}

/// A function as a `Debug`.
struct Lazy<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result>(F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> Debug for Lazy<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

/// Any number of bits as one hexadecimal number, whose first digit may be short.
fn hex_digits(bytes: &[u8], bits: &Range<usize>) -> impl Iterator<Item = u32> {
    let Range { start, end } = *bits;
    (0..bits.len().div_ceil(4)).rev().map(move |place| {
        let digit_end = end - place * 4;
        let bits = (digit_end - start).min(4);
        let offset = digit_end - bits;
        let order = crate::schema::ByteOrder::Big;
        Span {
            offset,
            bits,
            order,
        }
        .read_anywhere(bytes)
        .unwrap_or(0) as u32
    })
}

fn write_hex(f: &mut fmt::Formatter<'_>, bytes: &[u8], bits: &Range<usize>) -> fmt::Result {
    f.write_str("0x")?;
    hex_digits(bytes, bits)
        .filter_map(|digit| char::from_digit(digit, 16))
        .try_for_each(|digit| f.write_char(digit))
}
