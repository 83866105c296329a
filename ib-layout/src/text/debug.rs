//! `Debug` for every wire type, and the one-line text of any field.

use core::fmt::{self, Debug, Write};

use bytemuck::Zeroable;

use super::{FromFn, HIDDEN, Text};
use crate::message::Message;
use crate::schema::cursor::{Piece, Scope, Spot};
use crate::schema::{Region, Schema, Shown};
use crate::{IbLayout, IbWire, pack};

/// Writes `bytes` field by field, with any tagged overlay that applies, and then the other bits that
/// are not zero.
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
    if let Err(error) = pack::check(value) {
        return f.debug_tuple(name).field(&error).finish();
    }
    // Unlike `pack`, this allows a wrong `fixed` field, which is just what a reader wants to see.
    let mut wire = L::Wire::zeroed();
    pack::store(value, wire.as_bytes_mut());
    debug_wire(name, L::SCHEMA, wire.as_ref(), f)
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
        scope.for_each_shown(self.message, self.shows_secrets, &mut |shown| {
            let (spot, is_secret) = match shown {
                Shown::Overlay(spot) => (spot, spot.is_secret()),
                Shown::Piece(Piece::Field(spot)) => {
                    let is_payload = spot.is_byte_array() && scope.schema.secret_payload;
                    // A value of a secret type hides itself, element by element.
                    (
                        spot,
                        spot.field.secret || spot.field.shares_secret || is_payload,
                    )
                }
                _ => return,
            };
            output.field(spot.field.name, &FromFn(|f| self.spot(spot, is_secret, f)));
        });
        scope.for_each_shown(self.message, self.shows_secrets, &mut |shown| {
            let (prefix, region) = match shown {
                Shown::Piece(Piece::Reserved(bits)) => ("reserved_at_", scope.region(&bits)),
                Shown::Unused(bits) => ("unused_at_", Region::of_byte_array(bits)),
                _ => return,
            };
            let (message, bits) = (&self.message[scope.offset..], region.start..region.end);
            if !region.is_zero(message) {
                let label = Message::new().text(prefix).number(bits.start);
                let write = |f: &mut fmt::Formatter<'_>| match scope.may_hold_secret(&bits) {
                    true if !self.shows_secrets => f.write_str(HIDDEN),
                    _ => write_hex(f, message, region),
                };
                output.field(label.as_str(), &FromFn(write));
            }
        });
        output.finish()
    }

    pub(crate) fn spot(
        self,
        spot: Spot,
        is_secret: bool,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        let (raw, region) = (spot.read(self.message), spot.region());
        let is_zero = || match raw {
            Some(raw) => raw == 0,
            None => region.is_zero(self.message),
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
                let element = |spot| FromFn(move |f| self.spot(spot, false, f));
                f.debug_list()
                    .entries(spot.elements().map(element))
                    .finish()
            }
            _ => match raw.and_then(|raw| spot.text(raw)) {
                Some(text) if self.shows_secrets => text.show_secret().fmt(f),
                Some(text) => text.fmt(f),
                None => write_hex(f, self.message, region),
            },
        }
    }
}

fn write_hex(f: &mut fmt::Formatter<'_>, bytes: &[u8], region: Region) -> fmt::Result {
    f.write_str("0x")?;
    region
        .hex_digits(bytes)
        .filter_map(|digit| char::from_digit(digit, 16))
        .try_for_each(|digit| f.write_char(digit))
}
