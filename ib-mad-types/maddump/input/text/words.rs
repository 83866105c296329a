//! Splits a line into words, and knows which are hex.

/// A run of letters and digits, or of other marks that do not merely separate.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) start: usize,
    pub(super) text: &'a [u8],
    /// How many hex digits end the text, after any `0x` or `\x`. Zero if it is not a number.
    pub(super) digits: u32,
    /// A colon and a space follow, as they do an offset or a name.
    pub(super) is_label: bool,
}

impl<'a> Word<'a> {
    pub(super) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub(super) fn hex_digits(&self) -> &'a [u8] {
        &self.text[self.text.len() - self.digits as usize..]
    }

    /// How many bytes the word spells, if it spells whole ones. `0x1` spells one.
    pub(super) fn width(&self) -> Option<usize> {
        match self.digits as usize {
            _ if self.is_label => None,
            1 if self.text.len() > 1 => Some(1),
            digits if digits > 0 && digits % 2 == 0 => Some(digits / 2),
            _ => None,
        }
    }

    pub(super) fn is_alphanumeric(&self) -> bool {
        self.text[0].is_ascii_alphanumeric()
    }
}

/// The bytes that words with a [`Word::width`] spell.
pub(super) fn decode(words: &[Word]) -> Vec<u8> {
    let mut digits = Vec::new();
    for word in words {
        if word.digits == 1 {
            digits.push(b'0');
        }
        digits.extend_from_slice(word.hex_digits());
    }
    hex::decode(digits).unwrap_or_default()
}

/// Bytes outside ASCII separate too: mail and web pages turn spaces into no-break spaces.
pub(super) fn is_separator(byte: u8) -> bool {
    !byte.is_ascii_graphic() || b",;:-\"'`\\".contains(&byte)
}

pub(super) fn split(line: &[u8]) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut start = 0;
    while let Some(&first) = line.get(start) {
        if is_separator(first) {
            start += 1;
            continue;
        }
        let rest = &line[start..];
        let len = if first.is_ascii_alphanumeric() {
            count_while(rest, |byte| byte.is_ascii_alphanumeric() || byte == b'_')
        } else {
            count_while(rest, |byte| {
                !byte.is_ascii_alphanumeric() && !is_separator(byte)
            })
        };
        let (text, after) = rest.split_at(len);
        if text == b"|" && is_between_halves(&words, after) {
            start += len;
            continue;
        }
        let digits = match text {
            [b'0', b'x' | b'X', digits @ ..] => digits,
            [b'x' | b'X', digits @ ..] if line[..start].ends_with(b"\\") => digits,
            _ => text,
        };
        let is_number = digits.iter().all(u8::is_ascii_hexdigit)
            && !(matches!(after, [b' ' | b'\t', ..]) && ends_with_time(&line[..start + len]));
        words.push(Word {
            start,
            text,
            digits: if is_number { digits.len() as u32 } else { 0 },
            is_label: matches!(after, [b':', space, ..] if !space.is_ascii_graphic()),
        });
        start += len;
    }
    if let Some(last) = words.last_mut() {
        last.is_label = false;
    }
    words
}

/// Whether hex words of one width stand on both sides of a mark.
fn is_between_halves(before: &[Word], after: &[u8]) -> bool {
    let [.., one, other] = before else {
        return false;
    };
    let next = count_while(after.trim_ascii_start(), |byte| {
        byte.is_ascii_alphanumeric()
    });
    after.starts_with(b" ")
        && one.width().is_some()
        && one.width() == other.width()
        && next == other.text.len()
}

fn count_while(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    bytes.iter().take_while(|&&byte| wanted(byte)).count()
}

/// `11:00:46` and `+01:00` would pass for bytes with colons between them.
fn ends_with_time(text: &[u8]) -> bool {
    [&b"99:99:99"[..], b"+99:99", b"9-99:99"]
        .iter()
        .any(|pattern| {
            let Some(start) = text.len().checked_sub(pattern.len()) else {
                return false;
            };
            let (before, end) = text.split_at(start);
            let fits =
                |(&byte, &want): (&u8, &u8)| byte == want || want == b'9' && byte.is_ascii_digit();
            end.iter().zip(*pattern).all(fits) && !before.ends_with(b":")
        })
}
