//! Byte arrays and `text` fields.

use core::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};
use serde::ser::Serializer;

use super::path::Path;
use super::scalar::Scalar;
use crate::Text;
use crate::schema::cursor::Spot;
use crate::text::{FromFn, hex_digits};

pub(super) fn write<S: Serializer>(array: &[u8], is_text: bool, to: S) -> Result<S::Ok, S::Error> {
    if !to.is_human_readable() {
        return to.serialize_bytes(array);
    } else if !is_text {
        return to.collect_str(&FromFn(|f| {
            array.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
        }));
    }
    match Text::new(array).to_str() {
        Ok(text) if array[text.len()..].iter().all(|&byte| byte == 0) => to.serialize_str(text),
        _ => to.collect_seq(array),
    }
}

/// Reads a byte array into its bytes, which are zero.
pub(super) struct BytesReader<'m>(pub(super) Spot, pub(super) &'m mut [u8]);

impl BytesReader<'_> {
    fn text<E: Error>(self, text: &str) -> Result<(), E> {
        let (path, room, found) = (Path(self.0), self.1.len(), text.len());
        let start = self.1.get_mut(..found).ok_or_else(|| {
            E::custom(format_args!(
                "{path} holds {room} bytes of text, not {found}"
            ))
        })?;
        start.copy_from_slice(text.as_bytes());
        Ok(())
    }

    fn hex<E: Error>(self, text: &str) -> Result<(), E> {
        let (path, wanted) = (Path(self.0), self.1.len() * 2);
        let refusal = || E::custom(format_args!("{path} takes {wanted} hexadecimal digits"));
        let digits = hex_digits(text).unwrap_or(text).as_bytes();
        if digits.len() != wanted {
            return Err(refusal());
        }
        for (index, &digit) in digits.iter().enumerate() {
            let nibble = char::from(digit).to_digit(16).ok_or_else(refusal)?;
            self.1[index / 2] = self.1[index / 2] << 4 | nibble as u8;
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for BytesReader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        match (from.is_human_readable(), self.0.field.text) {
            (true, true) => from.deserialize_any(self),
            (true, false) => from.deserialize_str(self),
            // Some formats limit the length of what `deserialize_bytes` lends.
            (false, _) => from.deserialize_byte_buf(self),
        }
    }
}

impl<'de> Visitor<'de> for BytesReader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = if self.0.field.text {
            "text"
        } else {
            "bytes, in hexadecimal,"
        };
        write!(f, "the {what} of {}", Path(self.0))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        match self.0.field.text {
            true => self.text(text),
            false => self.hex(text),
        }
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<(), E> {
        if bytes.len() != self.1.len() {
            return Err(Path(self.0).wrong_length(bytes.len()));
        }
        self.1.copy_from_slice(bytes);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self(spot, array) = self;
        for (index, byte) in array.iter_mut().enumerate() {
            let item = items.next_element_seed(Scalar::at(spot.element(index)))?;
            *byte = item.ok_or_else(|| Path(spot).wrong_length(index))? as u8;
        }
        Path(spot).expect_end(items)
    }
}
