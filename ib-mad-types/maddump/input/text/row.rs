//! What a line of text can be, and above all a row of a dump.

use std::hash::{DefaultHasher, Hasher};

use super::super::problem::Problem;
use super::column::Order;
use super::offsets::Label;
use super::words::Word;

/// The bytes in a row of most tools.
pub(super) const USUAL_ROW: usize = 16;

/// Fewer bytes than this may be a date, a number or a word such as "face".
pub(super) const CONVINCING: usize = 8;

pub(super) enum Content {
    Blank,
    Prose,
    Row(Row),
    /// `*`: the row above repeats up to the next offset.
    Fold,
    /// An offset with no bytes, which ends a dump.
    LastOffset(Label),
    Damaged(Problem),
}

pub(super) struct Row {
    pub(super) bytes: Vec<u8>,
    pub(super) label: Option<Label>,
    pub(super) grouping: Grouping,
    /// The mark between its first two words, unless that is only space.
    pub(super) separator: Option<u8>,
    pub(super) prefix: Prefix,
    /// What the column of characters shows, if anything.
    pub(super) order: Option<Order>,
}

impl Row {
    pub(super) fn look(&self) -> Look {
        Look {
            grouping: self.grouping,
            separator: self.separator,
            len: self.bytes.len(),
        }
    }

    /// Whether it may number the columns, as `00 01 02 ... 0f` does.
    pub(super) fn is_ruler(&self) -> bool {
        let len = self.bytes.len();
        self.grouping == Grouping::Words(1)
            && self.label.is_none()
            && matches!(len, 8 | 16 | 32)
            && self.bytes.iter().copied().eq(0..len as u8)
    }
}

/// How a row writes its bytes.
#[derive(Clone, Copy)]
pub(super) struct Look {
    grouping: Grouping,
    separator: Option<u8>,
    pub(super) len: usize,
}

impl Look {
    /// Whether one dump could have both rows.
    pub(super) fn goes_with(self, below: Self) -> bool {
        match (self.grouping, below.grouping) {
            (Grouping::Words(width), Grouping::Unbroken) => below.len <= width,
            (Grouping::Mixed, _) | (_, Grouping::Mixed) => true,
            (ours, theirs) => ours == theirs && self.separator == below.separator,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grouping {
    /// Several words of this many bytes.
    Words(usize),
    Unbroken,
    /// Words of any widths, as when someone types field by field.
    Mixed,
}

/// What comes before a row's label, apart from the numbers, which change from line to line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Prefix {
    pub(super) words: usize,
    hash: u64,
    /// It has words, and is not just a time or the marks of a quotation.
    pub(super) is_prose: bool,
}

impl Prefix {
    pub(super) fn new(words: &[Word]) -> Self {
        let mut hasher = DefaultHasher::new();
        let mut is_prose = false;
        for word in words.iter().filter(|word| word.digits == 0) {
            for byte in word.text.iter().filter(|byte| !byte.is_ascii_hexdigit()) {
                hasher.write_u8(*byte);
                is_prose |= byte.is_ascii_alphabetic();
            }
        }
        Self {
            words: words.len(),
            hash: hasher.finish(),
            is_prose,
        }
    }

    pub(super) fn is_empty(self) -> bool {
        self.words == 0
    }
}
