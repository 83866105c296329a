//! Decides what one line of text is.
//!
//! A row of a dump is `[prefix] [label] hex words [characters or comment]`. Its bytes are the
//! longest run of hex words of one width, so no prefix needs a rule of its own.

use std::ops::Range;

use ib_mad_types::common::{Mad, MadHeader};
use ib_mad_types::ib_layout::IbLayout;

use super::super::header;
use super::super::problem::Problem;
use super::column;
use super::offsets::Label;
use super::row::{CONVINCING, Content, Grouping, Prefix, Row};
use super::words::{self, Word};
use super::{damage, escapes};

/// `above` is the last row of the dump that this line might continue.
pub(super) fn line(line: &[u8], above: Option<&Row>) -> Content {
    if escapes::are_mixed_with_characters(line) {
        return Content::Damaged(Problem::MixedEscapes);
    }
    let words = &words::split(line);
    let parser = Parser { line, words, above };
    if let Some(problem) = damage::in_long_word(words, above) {
        return Content::Damaged(problem);
    }
    let content = parser.offset_mark().or_else(|| parser.row());
    let explained = match &content {
        Some(Content::Row(row)) => row.bytes.len(),
        Some(Content::Damaged(_)) => words.len(),
        _ => 0,
    };
    match (damage::in_other_form(words, explained), content) {
        (Some(problem), _) => Content::Damaged(problem),
        (None, Some(content)) => content,
        (None, None) if words.iter().any(Word::is_alphanumeric) => Content::Prose,
        (None, None) => Content::Blank,
    }
}

struct Parser<'a> {
    line: &'a [u8],
    words: &'a [Word<'a>],
    above: Option<&'a Row>,
}

impl Parser<'_> {
    /// How many words the prefix has, if it is that of the row above.
    fn same_prefix(&self) -> Option<usize> {
        let above = self.above?.prefix;
        (Prefix::new(self.words.get(..above.words)?) == above).then_some(above.words)
    }

    /// Where the bytes start, if the prefix and label are like those of the row above.
    fn expected_start(&self) -> Option<usize> {
        let at = self.same_prefix()?;
        match self.above?.label {
            Some(label) => (self.words.get(at)?.digits == label.digits).then_some(at + 1),
            None => Some(at),
        }
    }

    /// Whether a label like that of the row above comes before this word.
    fn follows_label(&self, index: usize) -> bool {
        self.above.is_some_and(|row| row.label.is_some()) && self.expected_start() == Some(index)
    }

    /// A `*` or a number alone in the column of offsets.
    fn offset_mark(&self) -> Option<Content> {
        match &self.words[self.same_prefix()?..] {
            [word] if word.text == b"*" => Some(Content::Fold),
            [word] if self.follows_label(self.words.len()) => {
                Some(Content::LastOffset(Label::new(word)))
            }
            _ => None,
        }
    }

    fn row(&self) -> Option<Content> {
        let mut run = self.runs().max_by_key(|run| self.len(run))?;
        // The last row of a dump can have fewer digits than its offset or its prefix.
        let expected = self.expected_start().filter(|&start| start > run.start);
        let is_weak = run.len() == 1 || self.len(&run) < CONVINCING;
        match expected.and_then(|start| self.run_at(start)) {
            Some(expected) if is_weak => run = expected,
            _ if self.opens_with_offset(&run) || self.opens_with_prefix(&run) => run.start += 1,
            _ => {
                if let Some(row) = self.mixed_row(&run) {
                    return Some(Content::Row(row));
                }
            }
        }
        self.even_row(run)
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
        let is_narrower = self
            .words
            .get(end)
            .and_then(Word::width)
            .is_some_and(|last| last < width);
        let takes_last = is_grouped && is_narrower && self.gap(end) <= self.gap(start + 1);
        Some(start..end + usize::from(takes_last))
    }

    fn len(&self, run: &Range<usize>) -> usize {
        self.words[run.clone()].iter().filter_map(Word::width).sum()
    }

    /// The space before a word. A tab counts as two.
    fn gap(&self, index: usize) -> usize {
        let between = &self.line[self.words[index - 1].end()..self.words[index].start];
        between.len() + between.iter().filter(|&&byte| byte == b'\t').count()
    }

    /// Whether the run's first word is an offset that is as wide as the others.
    fn opens_with_offset(&self, run: &Range<usize>) -> bool {
        let first = &self.words[run.start];
        run.len() > 2
            && first.digits >= 4
            && !self.words[..run.start]
                .last()
                .is_some_and(|word| word.is_label && word.digits >= 4)
            && !self.follows_label(run.start)
            && (Label::new(first).is_start() || self.follows_label(run.start + 1))
            && self.gap(run.start + 1) > self.gap(run.start + 2)
    }

    /// Whether the run's first word ends the prefix, as in `port 12 01 03 02 ...`.
    fn opens_with_prefix(&self, run: &Range<usize>) -> bool {
        let is_header = |start| {
            let words = self.words[start..run.end].get(..MadHeader::SIZE);
            words.is_some_and(|words| header::is_certain(&words::decode(words)))
        };
        run.len() > 2 * MadHeader::SIZE
            && Prefix::new(&self.words[..run.start]).is_prose
            && !self.words[run.start - 1].is_label
            && is_header(run.start + 1)
            && !is_header(run.start)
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
        let (first, len) = (&self.words[start], self.len(longest));
        let may_be_label = start + 1 == longest.start;
        let is_label = self.follows_label(longest.start)
            || may_be_label && (self.gap(longest.start) > 1 || Label::new(first).is_from_od());
        let is_data = first.hex_digits().starts_with(b"01")
            || self
                .above
                .is_some_and(|row| row.grouping == Grouping::Mixed)
            || all.end > longest.end
            || len
                < if may_be_label {
                    CONVINCING
                } else {
                    2 * CONVINCING
                };
        (is_data && !is_label && len < Mad::SIZE).then(|| Row {
            bytes: words::decode(&self.words[all]),
            label: None,
            grouping: Grouping::Mixed,
            separator: None,
            prefix: Prefix::new(&self.words[..start]),
            order: None,
        })
    }

    /// Whether only punctuation or a comment comes from this word on.
    fn ends_cleanly(&self, index: usize) -> bool {
        let opens_comment = |word: &Word| matches!(word.text, [b'#', ..] | [b'/', b'/' | b'*', ..]);
        let mut rest = self.words[index..]
            .iter()
            .take_while(|word| !opens_comment(word));
        !rest.any(Word::is_alphanumeric)
    }

    /// What the line is, if its bytes are this run.
    fn even_row(&self, mut run: Range<usize>) -> Option<Content> {
        let before = self.words[..run.start].last();
        let label = before
            .filter(|word| (1..=16).contains(&word.digits))
            .map(Label::new);
        let prefix = Prefix::new(&self.words[..run.start - usize::from(label.is_some())]);
        let has_offset =
            self.follows_label(run.start) || label.is_some_and(|label| label.is_start());
        let has_tail = run.end < self.words.len();
        let column = (label.is_some() || has_tail)
            .then(|| column::find(self.line, &self.words[run.clone()]))
            .flatten();
        if let Some(column) = &column {
            run.end = run.start + column.after_words;
        }
        let grouping = match run.len() {
            1 => Grouping::Unbroken,
            _ => Grouping::Words(self.words[run.start].width()?),
        };
        let is_convincing = self.len(&run) >= CONVINCING;

        if is_convincing || run.len() > 2 && self.above.is_some_and(|row| row.grouping == grouping)
        {
            let has_column = column.is_some() || has_offset && has_tail && self.gap(run.end) > 1;
            if let Some(problem) = damage::beside_run(self.words, &run, has_column) {
                return Some(Content::Damaged(problem));
            }
        }
        let is_aligned = match self.above {
            Some(above) => prefix.is_empty() || prefix == above.prefix,
            None => !prefix.is_prose,
        };
        let ends_cleanly = column.is_some() || has_offset || self.ends_cleanly(run.end);
        (is_convincing || is_aligned && ends_cleanly).then(|| {
            let separator = self.words[run.clone()].get(1).and_then(|second| {
                let between = &self.line[self.words[run.start].end()..second.start];
                between.iter().copied().find(u8::is_ascii_graphic)
            });
            Content::Row(Row {
                separator,
                bytes: words::decode(&self.words[run]),
                label,
                grouping,
                prefix,
                order: column.and_then(|column| column.order),
            })
        })
    }
}
