//! The bytes of a dump that have not yet been given a meaning.

use std::collections::VecDeque;

use ib_mad_types::Gid;

use super::super::limits;
use super::super::origin::Position;
use super::column::Order;
use super::row::{Grouping, Look, Row};

/// What came between two rows. Each kind is surer to end a message than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    None,
    Blank,
    Prose,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct RowStart {
    at: usize,
    pub(super) place: Position,
    pub(super) setting: Setting,
    /// What came between it and the row before.
    pub(super) gap: Break,
    /// `None` for the rows that a `*` stands for, when they are added as one.
    pub(super) look: Option<Look>,
    pub(super) is_ruler: bool,
}

/// How a row stands on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Bare,
    AfterProse,
    /// One word of a GID's size or less, after prose. Logs list these by the dozen.
    Identifier,
}

#[derive(Default)]
pub(super) struct Pending {
    bytes: Vec<u8>,
    /// How many of `bytes` have been consumed.
    start: usize,
    /// The first one holds `start`.
    rows: VecDeque<RowStart>,
    /// The rows have offsets, so none was lost and none comes from another dump.
    pub(super) has_offsets: bool,
    /// The width of the words, if they are wider than a byte.
    word: Option<usize>,
    /// The order of the bytes in a word, once it is known.
    pub(super) order: Option<Order>,
    /// The tool prints words in its host's byte order.
    pub(super) from_od: bool,
    /// The rows look like those of a tool that may do so.
    pub(super) may_be_swapped: bool,
    /// What the column of characters says of the order.
    pub(super) column_order: Option<Order>,
}

impl Pending {
    pub(super) fn push_row(&mut self, place: Position, row: &Row, gap: Break) {
        if self.bytes().is_empty() && self.order.is_none() {
            self.word = match row.grouping {
                Grouping::Words(width @ (2 | 4 | 8)) => Some(width),
                _ => None,
            };
            self.may_be_swapped = self.word > Some(2) && row.label.is_some();
            self.from_od = self.word.is_some()
                && self.has_offsets
                && row.label.is_some_and(|label| label.is_from_od());
        }
        self.column_order = self.column_order.or(row.order);
        let setting = match row.grouping {
            _ if !row.prefix.is_prose => Setting::Bare,
            Grouping::Unbroken if row.bytes.len() <= size_of::<Gid>() => Setting::Identifier,
            _ => Setting::AfterProse,
        };
        self.push(place, &row.bytes);
        if let Some(start) = self.rows.back_mut() {
            (start.setting, start.gap) = (setting, gap);
            (start.look, start.is_ruler) = (Some(row.look()), row.is_ruler());
        }
    }

    pub(super) fn push(&mut self, place: Position, bytes: &[u8]) {
        if self.start > 0 {
            self.bytes.drain(..self.start);
            for row in &mut self.rows {
                row.at = row.at.saturating_sub(self.start);
            }
            self.start = 0;
        }
        let at = self.bytes.len();
        self.rows.push_back(RowStart {
            at,
            place,
            setting: Setting::Bare,
            gap: Break::None,
            look: None,
            is_ruler: false,
        });
        self.bytes.extend_from_slice(bytes);
        if self.order == Some(Order::Swapped) {
            swap(&mut self.bytes[at..], self.word);
        }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    /// The row that holds the first byte.
    pub(super) fn first_row(&self) -> Option<RowStart> {
        self.rows.front().copied()
    }

    /// Where each row starts in [`Self::bytes`], after the first `skip` of them.
    pub(super) fn row_starts(&self, skip: usize) -> impl Iterator<Item = usize> {
        let rows = self.rows.range(skip.min(self.rows.len())..);
        rows.map(|row| row.at.saturating_sub(self.start))
    }

    /// The rows that hold the first `len` bytes, each with where it starts.
    pub(super) fn rows(&self, len: usize) -> impl Iterator<Item = (usize, &RowStart)> {
        let rows = self.row_starts(0).zip(&self.rows);
        rows.take_while(move |(at, _)| *at < len)
    }

    /// Whether other lines came between the last two rows, as in a double-spaced dump.
    pub(super) fn is_spaced(&self) -> bool {
        self.rows.len() > 1 && self.rows.back().is_some_and(|row| row.gap > Break::None)
    }

    pub(super) fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn is_over_limit(&self) -> bool {
        self.bytes().len() > limits::DUMP || self.rows.len() > limits::DUMP_ROWS
    }

    /// The first `len` bytes as they would be in the other order, if that is still in question.
    pub(super) fn other_order(&self, len: usize) -> Option<Vec<u8>> {
        self.word.filter(|_| self.order.is_none())?;
        let mut bytes = self.bytes()[..len.min(self.bytes().len())].to_vec();
        swap(&mut bytes, self.word);
        Some(bytes)
    }

    /// Fixes the order of the bytes held and of those to come, unless that is already done.
    pub(super) fn settle_order(&mut self, order: Order) {
        if self.order.is_none() && order == Order::Swapped {
            swap(&mut self.bytes[self.start..], self.word);
        }
        self.order.get_or_insert(order);
    }

    pub(super) fn consume(&mut self, len: usize) {
        self.start += len;
        while self.rows.get(1).is_some_and(|next| next.at <= self.start) {
            self.rows.pop_front();
        }
        if self.start == self.bytes.len() {
            self.rows.clear();
        }
    }

    /// Forgets the dump, and keeps the memory.
    pub(super) fn reset(&mut self) {
        let (mut bytes, mut rows) = (
            std::mem::take(&mut self.bytes),
            std::mem::take(&mut self.rows),
        );
        bytes.clear();
        rows.clear();
        *self = Self {
            bytes,
            rows,
            ..Self::default()
        };
    }
}

fn swap(bytes: &mut [u8], word: Option<usize>) {
    bytes
        .chunks_mut(word.unwrap_or(1))
        .for_each(<[u8]>::reverse);
}
