//! Decides what one line of text is.
//!
//! A row of a dump is `[prefix] [label] hex words [characters or comment]`. Its bytes are the
//! longest run of hex words of one width, so no prefix needs a rule of its own.

use std::hash::{DefaultHasher, Hasher};
use std::ops::Range;

use ib_mad_types::common::Mad;
use ib_mad_types::ib_layout::IbLayout;

use super::super::Problem;
use super::column::{self, Order};
use super::damage;
use super::offsets::Label;
use super::words::{self, Word};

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
    pub(super) prefix: Prefix,
    /// What the column of characters shows, if anything.
    pub(super) order: Option<Order>,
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
    /// Zero for none.
    hash: u64,
    /// It has words, and is not just a time or the marks of a quotation.
    pub(super) is_prose: bool,
}

impl Prefix {
    fn new(text: &[u8]) -> Self {
        let mut prefix = Self::default();
        let mut hasher = DefaultHasher::new();
        for &byte in text {
            if !byte.is_ascii_hexdigit() && !words::is_separator(byte) {
                hasher.write_u8(byte);
                prefix.hash = hasher.finish();
                prefix.is_prose |= byte.is_ascii_alphabetic();
            }
        }
        prefix
    }

    pub(super) fn is_empty(self) -> bool {
        self.hash == 0
    }
}

/// `above` is the last row of the dump that this line might continue.
pub(super) fn parse(line: &[u8], above: Option<&Row>) -> Content {
    let words = words::split(line);
    let parser = Parser {
        line,
        words: &words,
        above,
    };
    let label_above = above.and_then(|row| row.label);
    match words.last() {
        Some(last) if last.text == b"*" && label_above.is_some() && parser.is_aligned(last) => {
            Content::Fold
        }
        _ if !words.iter().any(Word::is_alphanumeric) => Content::Blank,
        _ => match damage::in_long_word(&words, above) {
            Some(problem) => Content::Damaged(problem),
            None => parser.content().unwrap_or(Content::Prose),
        },
    }
}

struct Parser<'a> {
    line: &'a [u8],
    words: &'a [Word<'a>],
    above: Option<&'a Row>,
}

impl Parser<'_> {
    fn content(&self) -> Option<Content> {
        let longest = self.runs().max_by_key(|run| self.len(run));
        // The last row of a dump can have fewer digits than its offset or its prefix.
        let is_weak = |run: &Range<usize>| run.len() == 1 || self.len(run) < CONVINCING;
        if longest.as_ref().is_none_or(is_weak) && self.above.is_some_and(|row| row.label.is_some())
        {
            let label = self.words.iter().rposition(|word| self.is_next_label(word));
            let label = self
                .words
                .iter()
                .position(|word| self.is_next_label(word) && word.is_label)
                .or(label);
            match label {
                Some(last) if last + 1 == self.words.len() && !self.follows_label(last) => {
                    return Some(Content::LastOffset(Label::new(&self.words[last])));
                }
                Some(last) if last + 1 == self.words.len() => return self.row(last..last + 1),
                Some(label) => {
                    if let Some(run) = self.run_at(label + 1) {
                        return self.row(run);
                    }
                }
                None => {}
            }
        }
        let mut run = longest?;
        if self.opens_with_offset(&run) {
            run.start += 1;
        } else if let Some(row) = self.mixed_row(&run) {
            return Some(Content::Row(row));
        }
        self.row(run)
    }

    fn follows_label(&self, index: usize) -> bool {
        index > 0 && self.is_next_label(&self.words[index - 1])
    }

    /// Whether the same prefix comes before this word as before the row above.
    fn is_aligned(&self, word: &Word) -> bool {
        self.above
            .is_some_and(|row| row.prefix == Prefix::new(&self.line[..word.start]))
    }

    fn is_next_label(&self, word: &Word) -> bool {
        // The bound keeps a line of many numbers from costing its length squared.
        const LONGEST_PREFIX: usize = 512;
        let label = self.above.and_then(|row| row.label);
        label.is_some_and(|label| label.digits == word.digits)
            && word.start <= LONGEST_PREFIX
            && self.is_aligned(word)
    }

    fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let run = (next..self.words.len()).find_map(|start| self.run_at(start))?;
            // A narrower last word may also be the first of another run.
            let narrower = self.words[run.end - 1].width() != self.words[run.start].width();
            next = run.end - usize::from(narrower);
            Some(run)
        })
    }

    /// The words of one width from `start` on, and perhaps a narrower last one.
    fn run_at(&self, start: usize) -> Option<Range<usize>> {
        let width = self.words.get(start)?.width()?;
        let same = self.words[start..]
            .iter()
            .take_while(|word| word.width() == Some(width));
        let end = start + same.count();
        let is_grouped = end - start > 1
            || self
                .above
                .is_some_and(|row| row.grouping == Grouping::Words(width));
        let narrower = self
            .words
            .get(end)
            .and_then(Word::width)
            .is_some_and(|last| last < width);
        Some(
            start
                ..end
                    + usize::from(
                        is_grouped && narrower && self.gap(end) <= self.gap(start + 1).min(2),
                    ),
        )
    }

    fn len(&self, run: &Range<usize>) -> usize {
        self.words[run.clone()].iter().filter_map(Word::width).sum()
    }

    /// The space before a word, in columns.
    fn gap(&self, index: usize) -> usize {
        let between = &self.line[self.words[index - 1].end()..self.words[index].start];
        between.len() + between.iter().filter(|&&byte| byte == b'\t').count()
    }

    /// Whether the run's first word is an offset that happens to be as wide as the others.
    fn opens_with_offset(&self, run: &Range<usize>) -> bool {
        let first = &self.words[run.start];
        let is_set_apart = || self.gap(run.start + 1) > self.gap(run.start + 2);
        run.len() > 2
            && first.digits >= 4
            && !self.follows_label(run.start)
            && (self.is_next_label(first) || Label::new(first).is_start() && is_set_apart())
    }

    /// The row, if the line is nothing but hex words and the longest run leaves data out.
    fn mixed_row(&self, longest: &Range<usize>) -> Option<Row> {
        let start = self.words.iter().position(Word::is_alphanumeric)?;
        let hex = self.words[start..]
            .iter()
            .take_while(|word| word.width().is_some());
        let all = start..start + hex.count();
        if all.end < longest.end || all == *longest || !self.ends_cleanly(all.end) {
            return None;
        }
        let len = self.len(longest);
        let opens_mad = self.words[start].hex_digits().starts_with(b"01");
        let continues = self
            .above
            .is_some_and(|row| row.grouping == Grouping::Mixed);
        let is_data = if all.start + 1 == longest.start && all.end == longest.end {
            // One number and then even words: is that number a label?
            self.gap(longest.start) == 1
                && !self.follows_label(longest.start)
                && !Label::new(&self.words[start]).is_from_od()
                && (opens_mad || continues || len < CONVINCING)
        } else {
            !self.follows_label(longest.start)
                && (opens_mad || continues || all.end > longest.end || len < 2 * CONVINCING)
        };
        (is_data && len < Mad::SIZE).then(|| Row {
            bytes: words::decode(&self.words[all]),
            label: None,
            grouping: Grouping::Mixed,
            prefix: Prefix::new(&self.line[..self.words[start].start]),
            order: None,
        })
    }

    /// Whether only punctuation or a comment comes from this word on.
    fn ends_cleanly(&self, index: usize) -> bool {
        let rest = &self.words[index..];
        let opens_comment = |word: &Word| matches!(word.text, [b'#', ..] | [b'/', b'/' | b'*', ..]);
        !rest
            .iter()
            .take_while(|word| !opens_comment(word))
            .any(Word::is_alphanumeric)
    }

    fn row(&self, mut run: Range<usize>) -> Option<Content> {
        let before = run.start.checked_sub(1).map(|index| &self.words[index]);
        let label = before.filter(|word| (1..=16).contains(&word.digits));
        let column = (label.is_some() || run.end < self.words.len())
            .then(|| column::find(self.line, &self.words[run.clone()]))
            .flatten();
        if let Some(column) = &column {
            run.end = run.start + column.after_words;
        }
        let first = &self.words[run.start];
        let prefix = Prefix::new(&self.line[..label.unwrap_or(first).start]);
        let grouping = match run.len() {
            1 => Grouping::Unbroken,
            _ => Grouping::Words(first.width()?),
        };
        let is_convincing = self.len(&run) >= CONVINCING;
        let has_offset =
            label.is_some_and(|word| self.is_next_label(word) || Label::new(word).is_start());

        if is_convincing || self.above.is_some_and(|row| row.grouping == grouping) && run.len() > 2
        {
            let after_is_column = column.is_some()
                || has_offset && run.end < self.words.len() && self.gap(run.end) > 1;
            if let Some(problem) = damage::beside_run(self.words, &run, after_is_column) {
                return Some(Content::Damaged(problem));
            }
        }
        let is_aligned = match self.above {
            Some(above) => prefix.is_empty() || prefix == above.prefix,
            None => !prefix.is_prose,
        };
        let ends_cleanly = column.is_some() || has_offset || self.ends_cleanly(run.end);
        (is_convincing || is_aligned && ends_cleanly).then(|| {
            Content::Row(Row {
                bytes: words::decode(&self.words[run]),
                label: label.map(Label::new),
                grouping,
                prefix,
                order: column.and_then(|column| column.order),
            })
        })
    }
}
