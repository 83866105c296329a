//! Hex dumps, as tools print them and people paste them.
//!
//! [`parse`] says what each line is, [`Reader`] which rows make one dump, and a [`Splitter`] where
//! the messages lie in a dump's bytes.

mod column;
mod damage;
mod escapes;
mod lines;
mod mads;
mod offsets;
mod opening;
mod opensm;
mod opensm_header;
mod parse;
mod pending;
mod records;
mod repeats;
mod row;
mod smpdump;
mod splitter;
mod unpadded;
mod words;
mod wrapping;

use std::io::{self, BufRead};

use encoding_rs_io::DecodeReaderBytes;
use ib_mad_types::common::{Mad, MadHeader};
use ib_mad_types::ib_layout::IbLayout;

use super::choice::Choice;
use super::findings::Findings;
use super::origin::Position;
use super::problem::Problem;
use super::stream::buffered;
use super::{header, limits};
use lines::{Line, LineReader};
use mads::MadSplitter;
use offsets::Label;
use opensm::OpenSm;
use pending::Break;
use records::RecordSplitter;
use row::{CONVINCING, Content, Grouping, Row, USUAL_ROW};
use splitter::Splitter;
use unpadded::Unpadded;
use wrapping::Unwrapper;

pub(super) fn read(input: &mut dyn BufRead, findings: &mut Findings) -> io::Result<()> {
    let layout = findings.options.layout;
    let asked = findings.options.choice.and_then(Choice::start);
    let mut reader = Reader {
        splitter: match layout {
            Some(layout) => Box::new(RecordSplitter::new(layout)),
            None => Box::new(MadSplitter::new(asked)),
        },
        findings,
        above: None,
        len: 0,
        fold: None,
        gap: Break::End,
        may_repeat: false,
        is_refused: false,
        unpadded: Unpadded::default(),
        opensm: layout.is_none().then(OpenSm::default),
    };
    let mut lines = LineReader::new(buffered(DecodeReaderBytes::new(input)));
    let mut unwrapper = Unwrapper::default();
    let mut first_binary = None;
    let mut number = 0;
    let result = loop {
        number += 1;
        let next = lines.next();
        if let Ok(Some(Line::Whole(line))) = next {
            if line.contains(&0) {
                first_binary.get_or_insert(Position::Line(number));
            }
            unwrapper.push(
                Position::Line(number),
                &lines::without_colors(line),
                |place, line| reader.line(place, line),
            );
            continue;
        }
        unwrapper.flush(|place, line| reader.line(place, line));
        let Ok(Some(Line::TooLong(start))) = next else {
            break next.map(drop);
        };
        reader.pause(Break::End);
        reader
            .findings
            .report(Position::Line(number), Problem::LineTooLong);
        if start.contains(&0) && reader.findings.is_empty() {
            first_binary = Some(Position::Line(number));
            break Ok(());
        }
    };
    reader.finish();
    if let Some(place) = first_binary.filter(|_| !findings.is_empty()) {
        findings.report(place, Problem::BinaryInText);
    } else if first_binary.is_some() {
        findings.report_input(match layout {
            Some(_) => Problem::LayoutNeedsText,
            None => Problem::Binary,
        });
    }
    result
}

struct Reader<'a, 'consumer> {
    splitter: Box<dyn Splitter>,
    findings: &'a mut Findings<'consumer>,
    /// The last row of the dump being read.
    above: Option<Row>,
    /// The bytes in that dump so far.
    len: u64,
    /// Where a `*` came after `above`.
    fold: Option<Position>,
    /// What came after the last row.
    gap: Break,
    /// The line before is a row as `od -An` prints it, even if it was a whole dump.
    may_repeat: bool,
    /// The dump is over its limit, and offsets show which rows are the rest of it.
    is_refused: bool,
    unpadded: Unpadded,
    /// `None` with a layout, when only the data of OpenSM's dumps is wanted.
    opensm: Option<OpenSm>,
}

impl Reader<'_, '_> {
    fn line(&mut self, place: Position, line: &[u8]) {
        let content = parse::line(line, self.above.as_ref());
        if self
            .opensm
            .as_mut()
            .is_some_and(|log| log.accept(place, line, self.findings))
        {
            return self.pause(Break::End);
        }
        if self.skips_unpadded(place, line, &content) {
            return;
        }
        let may_repeat = std::mem::take(&mut self.may_repeat);
        let has_label = self.above.as_ref().is_some_and(|row| row.label.is_some());
        match content {
            Content::Fold if has_label => self.fold = Some(place),
            Content::Fold if may_repeat || !self.splitter.pending().bytes().is_empty() => {
                self.spoil(place, Problem::FoldWithoutOffset);
            }
            Content::Blank if may_repeat && line.trim_ascii() == b"*" => {
                self.spoil(place, Problem::FoldWithoutOffset);
            }
            Content::Blank | Content::Fold => self.pause(Break::Blank),
            Content::Prose => match smpdump::failure(line) {
                Some(status) => {
                    self.pause(Break::End);
                    self.findings.report(place, Problem::SmpFailed(status));
                }
                None => self.pause(Break::Prose),
            },
            Content::Row(row) => {
                self.may_repeat = row.prefix.is_empty() && row.bytes.len() <= 2 * USUAL_ROW;
                self.row(place, row);
            }
            Content::LastOffset(label) if self.fold.is_some() => {
                if self.unfold(place, label).is_some() {
                    self.pause(Break::End);
                }
            }
            Content::LastOffset(label) if self.has_offsets() => self.last_offset(place, label),
            Content::LastOffset(_) => self.pause(Break::Prose),
            Content::Damaged(problem) => {
                // So long a line is a dump of its own, and says nothing about the one before.
                if line.len() >= Mad::SIZE {
                    self.pause(Break::End);
                }
                self.spoil(place, problem);
            }
        }
    }

    /// Reports numbers that lack leading zeros, and returns whether that is all for this line.
    fn skips_unpadded(&mut self, place: Position, line: &[u8], content: &Content) -> bool {
        if matches!(content, Content::Row(row) if row.bytes.len() >= USUAL_ROW) {
            self.unpadded.clear();
        } else if self.findings.options.layout.is_none() {
            if let Some(start) = self.unpadded.push(place, line) {
                self.findings.report(start, Problem::Unpadded);
            }
        } else if !matches!(content, Content::Damaged(_)) && unpadded::fills(line) {
            self.pause(Break::End);
            self.spoil(place, Problem::Unpadded);
            return true;
        }
        false
    }

    /// Ends a dump at the offset that gives its length.
    fn last_offset(&mut self, place: Position, label: Label) {
        let agrees = |above: &Row| {
            // The last word may have been filled up.
            let fits = |step| (step..step + size_of::<u64>()).contains(&above.bytes.len());
            above
                .label
                .and_then(|from| label.distance_from(&from, fits))
                .is_some()
        };
        if label.is_from_od() && !self.above.as_ref().is_none_or(agrees) {
            self.spoil(place, Problem::Offset { expected: self.len });
        }
        self.pause(Break::End);
    }

    fn has_offsets(&mut self) -> bool {
        self.splitter.pending().has_offsets
    }

    fn row(&mut self, place: Position, mut row: Row) {
        let starts = row.label.is_some_and(|label| label.is_start());
        if starts {
            self.pause(Break::End);
            self.splitter.pending().has_offsets = true;
        } else if let Some(label) = row.label.and_then(|label| self.fold.and(Some(label))) {
            row.label = self.unfold(place, label);
        } else if self.fold.is_some() {
            self.pause(Break::End);
        } else if self.has_offsets() {
            self.check_offset(place, &mut row);
        } else if self.starts_anew(&row) {
            self.pause(Break::End);
        }
        let stands_alone = !self.has_offsets() && self.splitter.stands_alone(row.bytes.len());
        if stands_alone {
            self.pause(Break::End);
        }
        self.push(place, &row);
        self.above = Some(row);
        if stands_alone {
            self.pause(Break::End);
        }
    }

    fn push(&mut self, place: Position, row: &Row) {
        self.len += row.bytes.len() as u64;
        let gap = std::mem::replace(&mut self.gap, Break::None);
        if !self.is_refused {
            self.splitter.pending().push_row(place, row, gap);
            self.advance();
        }
    }

    fn advance(&mut self) {
        self.is_refused = !self.splitter.advance(self.findings) && self.has_offsets();
    }

    /// Adds the rows that a `*` stands for.
    fn repeat(&mut self, place: Position, row: &Row, count: usize) {
        // If no message starts in this many equal rows, none starts until a header can reach past
        // the last of them. Those in between are added as one, which costs no more than a copy.
        const PROBE: usize = 2 * Mad::SIZE;
        let probe = count.min(PROBE);
        (0..probe).for_each(|_| self.push(place, row));
        let mut left = count - probe;
        let len = row.bytes.len();
        if self.is_refused {
            self.len += (left * len) as u64;
            return;
        }
        if left > MadHeader::SIZE && self.splitter.pending().bytes().len() >= PROBE * len {
            let bytes = row.bytes.repeat(left - MadHeader::SIZE);
            self.len += bytes.len() as u64;
            self.splitter.pending().push(place, &bytes);
            self.advance();
            left = MadHeader::SIZE;
        }
        (0..left).for_each(|_| self.push(place, row));
    }

    /// Whether the look of a row with no offset says that it does not belong with the one above.
    fn starts_anew(&mut self, row: &Row) -> bool {
        let Some(above) = &self.above else {
            return false;
        };
        let (len, len_above) = (row.bytes.len(), above.bytes.len());
        let is_alike = above.look().goes_with(row.look());
        let is_other_log_line = row.prefix.is_prose
            && row.prefix != above.prefix
            && !(above.prefix.is_prose && is_alike && row.grouping != Grouping::Unbroken);
        let follows_title = self.splitter.pending().bytes().len() == len_above
            && len_above < CONVINCING
            && len >= CONVINCING
            && !header::opens_like_mad(&above.bytes);
        // Wrapping never makes a line longer than the one before.
        let outgrows =
            row.grouping == Grouping::Unbroken && len > len_above && len >= MadHeader::SIZE;
        let pending = self.splitter.pending();
        let is_next_title = self.gap > Break::None
            && len < len_above.min(CONVINCING)
            && !pending.is_spaced()
            && header::is_certain(pending.bytes())
            && header::is_whole(pending.bytes());
        !is_alike
            || is_other_log_line
            || is_next_title
            || above.prefix.is_empty() && (follows_title || outgrows)
    }

    fn check_offset(&mut self, place: Position, row: &mut Row) {
        let Some((label, above)) = row.label.zip(self.above.as_ref()) else {
            return self.pause(Break::End);
        };
        let step = above
            .label
            .and_then(|from| label.distance_from(&from, |step| step == above.bytes.len()));
        match step {
            Some((_, label)) => row.label = Some(label),
            None if self.splitter.pending().bytes().is_empty() => self.pause(Break::End),
            None => self.spoil(place, Problem::Offset { expected: self.len }),
        }
    }

    /// Repeats the row above up to `label`, and returns the label unless it makes no sense.
    fn unfold(&mut self, place: Position, label: Label) -> Option<Label> {
        self.fold = None;
        let above = self.above.take()?;
        let len = above.bytes.len();
        let most = limits::FOLD.min(limits::FOLD_ROWS * len);
        let fits = |distance| distance % len == 0 && (len..=most).contains(&distance);
        let Some((distance, label)) = above
            .label
            .and_then(|from| label.distance_from(&from, fits))
        else {
            self.spoil(place, Problem::Fold);
            return None;
        };
        self.repeat(place, &above, distance / len - 1);
        Some(label)
    }

    fn pause(&mut self, pause: Break) {
        if let Some(place) = self.fold.filter(|_| pause >= Break::Prose) {
            self.spoil(place, Problem::FoldWithoutOffset);
        }
        self.gap = self.gap.max(pause);
        self.splitter.split(pause, self.findings);
        if pause >= Break::Prose && self.splitter.pending().bytes().is_empty() {
            self.splitter.pending().reset();
            self.forget_dump();
        }
    }

    fn spoil(&mut self, place: Position, problem: Problem) {
        self.splitter.stop_waiting(self.findings);
        self.findings.report(place, problem);
        self.splitter.spoil();
        self.forget_dump();
    }

    fn forget_dump(&mut self) {
        (self.above, self.len, self.fold) = (None, 0, None);
        self.is_refused = false;
    }

    fn finish(mut self) {
        self.pause(Break::End);
        self.splitter.finish(self.findings);
        if let Some(opensm) = self.opensm {
            opensm.finish(self.findings);
        }
    }
}
