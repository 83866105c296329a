//! From the text that a field prints as, back to its bits.

use core::fmt::Write;

use super::access_error::Cause;
use super::cursor::Spot;
use super::{AccessError, FieldKind, FieldRef, ValueSchema};
use crate::text::{HIDDEN, hex_digits, number, parse_raw, split_numbered};
use crate::{IbValue, ParseValueError, ValueText, bits};

impl FieldRef {
    /// Writes what `text` says and any tags, and leaves every other bit alone. It reads what the
    /// listing, `Debug` and [`text`](Self::text) write.
    ///
    /// | For | It takes |
    /// |---|---|
    /// | A value | What its type's `FromStr` or [`parse`](crate::parse) does, with any remark or number after it: `armed`, `Armed (3)`, `18 (1.07s)` |
    /// | An array | A value for each element, `0 1 2 3` or `[0, 1, 2, 3]`, or one for them all, `all 5` |
    /// | A byte array | All its bytes in hexadecimal, `0xc0ffee00` or `c0 ff ee 00`; its first bytes in decimal with commas, `0,1,3`; or `all zero` |
    /// | Text | The string, with escapes as [`Text`](crate::Text) writes them. Quotation marks around it are dropped |
    ///
    /// Zeros follow a short string or list of bytes.
    ///
    /// # Errors
    ///
    /// If the text is none of these or does not fit, if `bytes` end before the field does, or if it
    /// is a layout. Nothing is written then.
    pub fn set_text(&self, bytes: &mut [u8], text: &str) -> Result<(), AccessError> {
        self.require(bytes)?;
        let (spot, field) = (self.spot, self.field());
        if text.trim() == HIDDEN && (self.is_secret() || !field.text) {
            return Err(self.error(Cause::Hidden));
        }
        let schema = match field.kind {
            FieldKind::Layout(_) => return Err(self.error(Cause::IsLayout)),
            _ if spot.is_byte_array() => {
                let read = if field.text { string } else { byte_list };
                let room = self.whole_bytes(bytes)?.len();
                let refuse = |cause| match cause {
                    Cause::Unreadable(error) => self.unreadable(error),
                    _ => self.error(cause),
                };
                check_bytes(room, text, read).map_err(refuse)?;
                return fill(self.bytes_mut(bytes)?, text, read).map_err(refuse);
            }
            FieldKind::Bytes => u8::SCHEMA,
            FieldKind::Value(schema) => schema,
        };
        let parse = |spot: Spot, text: &str| {
            let raw = value(spot, schema, text.trim()).map_err(|error| self.unreadable(error))?;
            self.check(raw).map(|()| raw)
        };
        let Some(wanted) = spot.count() else {
            return self.write(bytes, parse(spot, text)?);
        };
        let found = items(text, wanted).count();
        if found != wanted {
            return Err(self.error(Cause::Count { found, wanted }));
        }
        let pairs = || spot.elements().zip(items(text, wanted));
        pairs().try_for_each(|(element, text)| parse(element, text).map(drop))?;
        self.write_tags(bytes);
        pairs().try_for_each(|(element, text)| {
            parse(element, text).map(|raw| element.write(bytes, raw))
        })
    }
}

/// The text of each element of an array of `count`.
fn items(text: &str, count: usize) -> impl Iterator<Item = &str> {
    let text = text.trim();
    let repeated = text
        .split_once(char::is_whitespace)
        .filter(|(first, _)| first.eq_ignore_ascii_case("all"));
    let list = match (repeated, text.strip_prefix('[')) {
        (Some(_), _) => "",
        (_, Some(rest)) => rest.strip_suffix(']').unwrap_or(text).trim(),
        _ => text,
    };
    // Labels may have spaces in them.
    let by_commas = list.contains(',') || count == 1;
    let listed = list.split_terminator(move |letter: char| match by_commas {
        true => letter == ',',
        false => letter.is_whitespace(),
    });
    // To skip the hole in `0,,3` would move the items after it.
    let listed = listed.filter(move |item| by_commas || !item.is_empty());
    listed.chain(
        repeated
            .map(|(_, each)| each)
            .into_iter()
            .cycle()
            .take(count),
    )
}

/// Reads one value, which may have a remark or its number after it.
fn value(spot: Spot, schema: &'static ValueSchema, text: &str) -> Result<u128, ParseValueError> {
    let alone = reading(spot, schema, text);
    let hex_after_words = || {
        text.rsplit_once(' ')
            .filter(|(_, last)| hex_digits(last).is_some())
    };
    let (Err(error), Some((words, remark))) =
        (alone, split_numbered(text).or_else(hex_after_words))
    else {
        return alone;
    };
    let stated = number(schema, remark)
        .ok()
        .map(|raw| as_pattern(spot, remark, raw));
    match (reading(spot, schema, words), stated) {
        (Ok(raw), Some(stated)) if raw != stated => Err(ParseValueError::disagreement(schema)),
        // The printer has words for some values that their types do not know.
        (Ok(raw), _) | (Err(_), Some(raw)) => Ok(raw),
        (Err(_), None) => Err(error),
    }
}

/// Reads one value by its declaration or by its type's own `FromStr`, which may mean another thing
/// by the same digits.
fn reading(spot: Spot, schema: &'static ValueSchema, text: &str) -> Result<u128, ParseValueError> {
    let declared = parse_raw(schema, text).map(|raw| as_pattern(spot, text, raw));
    let Some(own) = schema.parse else {
        return declared;
    };
    let is_as_printed = |&raw: &u128| {
        spot.text(raw)
            .is_some_and(|printed| prints_as(printed, text))
    };
    let unreadable = declared
        .err()
        .unwrap_or(ParseValueError::unreadable(schema));
    let own = || own(text).map(|raw| as_pattern(spot, text, raw));
    declared
        .ok()
        .filter(is_as_printed)
        .or_else(own)
        .or(declared.ok().filter(|_| hex_digits(text).is_some()))
        .ok_or(unreadable)
}

/// Hexadecimal gives the bits of the field, which may be narrower than its signed type.
fn as_pattern(spot: Spot, text: &str, raw: u128) -> u128 {
    match hex_digits(text) {
        Some(_) if bits::fits(raw, spot.bits(), false) => spot.field.extend(raw),
        _ => raw,
    }
}

fn prints_as(value: ValueText, text: &str) -> bool {
    /// What has yet to be written.
    struct Rest<'a>(&'a str);

    impl Write for Rest<'_> {
        fn write_str(&mut self, piece: &str) -> core::fmt::Result {
            self.0 = self.0.strip_prefix(piece).ok_or(core::fmt::Error)?;
            Ok(())
        }
    }

    let mut rest = Rest(text);
    write!(rest, "{}", value.show_secret()).is_ok() && rest.0.is_empty()
}

/// Gives each byte that a text stands for, in an array of this length.
type ReadBytes = fn(&str, usize, &mut dyn FnMut(u8)) -> Result<(), Cause>;

/// Reads the text without writing, so that a mistake near its end changes nothing.
fn check_bytes(room: usize, text: &str, read: ReadBytes) -> Result<(), Cause> {
    let mut found = 0;
    read(text, room, &mut |_| found += 1)?;
    if found > room {
        return Err(Cause::TooLong { found, room });
    }
    Ok(())
}

fn fill(array: &mut [u8], text: &str, read: ReadBytes) -> Result<(), Cause> {
    let room = array.len();
    array.fill(0);
    let mut places = array.iter_mut();
    read(text, room, &mut |byte| {
        places.next().into_iter().for_each(|place| *place = byte)
    })
}

fn byte_list(text: &str, wanted: usize, put: &mut dyn FnMut(u8)) -> Result<(), Cause> {
    let text = text.trim();
    let zeros = text
        .strip_prefix("[0; ")
        .and_then(|rest| rest.strip_suffix(']')?.parse().ok());
    if text == "0" || text.eq_ignore_ascii_case("all zero") || zeros == Some(wanted) {
        return Ok(());
    } else if text.contains(',') {
        let mut bytes = items(text, wanted).map(crate::parse);
        return bytes.try_for_each(|byte| byte.map(&mut *put).map_err(Cause::Unreadable));
    }
    let letters = hex_digits(text).unwrap_or(text).chars();
    let mut digits = letters
        .filter(|&letter| !letter.is_whitespace() && letter != ':')
        .map(|letter| letter.to_digit(16));
    let mut found = 0;
    while let Some(high) = digits.next() {
        let (high, low) = high.zip(digits.next().flatten()).ok_or(Cause::BadHex)?;
        put((high << 4 | low) as u8);
        found += 1;
    }
    // Too few could be a number, which belongs at the end, or a prefix.
    match found == wanted {
        true => Ok(()),
        false => Err(Cause::Count { found, wanted }),
    }
}

fn string(text: &str, _: usize, put: &mut dyn FnMut(u8)) -> Result<(), Cause> {
    let quoted = text
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    let mut rest = quoted.unwrap_or(text);
    while !rest.is_empty() {
        let mut buffer = [0; 4];
        let bytes;
        (bytes, rest) = first_character(rest, &mut buffer)
            .filter(|(bytes, _)| *bytes != [0])
            .ok_or(Cause::BadEscape)?;
        bytes.iter().copied().for_each(&mut *put);
    }
    Ok(())
}

/// The bytes of the first character or escape, and the text after it.
fn first_character<'t, 'b>(text: &'t str, buffer: &'b mut [u8; 4]) -> Option<(&'b [u8], &'t str)> {
    let hex = |digits: &str| {
        u32::from_str_radix(digits, 16)
            .ok()
            .filter(|_| !digits.starts_with('+'))
    };
    let mut letters = text.chars();
    let character = match letters.next()? {
        '\\' => match letters.next()? {
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            quote @ ('\\' | '"' | '\'') => quote,
            'x' => {
                let (digits, rest) = letters.as_str().split_at_checked(2)?;
                buffer[0] = hex(digits)? as u8;
                return Some((&buffer[..1], rest));
            }
            'u' => {
                let (digits, rest) = letters.as_str().strip_prefix('{')?.split_once('}')?;
                letters = rest.chars();
                char::from_u32(hex(digits)?)?
            }
            _ => return None,
        },
        plain => plain,
    };
    Some((character.encode_utf8(buffer).as_bytes(), letters.as_str()))
}
