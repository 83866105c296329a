//! The column of offsets at the left of a dump.

use super::words::Word;

/// `od` counts in octal unless asked not to, and nothing marks the radix.
const RADICES: [u32; 3] = [16, 8, 10];

/// The number before a row's bytes. It may be an offset, or a line number or part of a time.
#[derive(Clone, Copy)]
pub(super) struct Label {
    /// Its value in each radix that it can be in.
    values: [Option<u64>; RADICES.len()],
    pub(super) digits: u32,
    has_colon: bool,
}

impl Label {
    pub(super) fn new(word: &Word) -> Self {
        let text = std::str::from_utf8(word.hex_digits()).unwrap_or_default();
        Self {
            values: RADICES.map(|radix| u64::from_str_radix(text, radix).ok()),
            digits: word.digits,
            has_colon: word.is_label,
        }
    }

    /// Whether this is the offset of a dump's first row.
    pub(super) fn is_start(&self) -> bool {
        self.values[0] == Some(0) && self.digits > 1
    }

    /// Whether it is written as `od` and plain `hexdump` write it.
    pub(super) fn is_from_od(&self) -> bool {
        !self.has_colon && (6..=7).contains(&self.digits)
    }

    /// The distance from `above` to here, and this label in only the radices that give it.
    /// It is the likeliest distance that `fits`.
    pub(super) fn distance_from(
        mut self,
        above: &Self,
        fits: impl Fn(usize) -> bool,
    ) -> Option<(usize, Self)> {
        let distances: [Option<usize>; RADICES.len()] = std::array::from_fn(|radix| {
            let distance = self.values[radix]?.checked_sub(above.values[radix]?)?;
            distance.try_into().ok()
        });
        // Only `od -Ax` gives hex offsets to bytes, and it writes six digits.
        let mut likeliest_first = distances;
        likeliest_first.rotate_left(usize::from(self.is_from_od() && self.digits == 7));
        let distance = likeliest_first
            .into_iter()
            .flatten()
            .find(|&distance| fits(distance))?;
        for (value, other) in self.values.iter_mut().zip(distances) {
            *value = value.filter(|_| other == Some(distance));
        }
        Some((distance, self))
    }
}
