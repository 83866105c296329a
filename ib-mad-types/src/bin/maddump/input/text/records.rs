//! Cuts the bytes of a dump into records of the layout that the user named.

use ib_mad_types::common::MadHeader;
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::ib_layout::schema::Schema;

use super::super::findings::Findings;
use super::super::header::{self, RECORD_ALIGNMENT};
use super::super::{Origin, Problem};
use super::Splitter;
use super::pending::{Break, Pending, RowStart, Setting};
use super::row::CONVINCING;

/// No tool that prints a buffer in rows makes them this long.
const LONG_ROW: usize = 40;

pub(super) struct RecordSplitter {
    layout: &'static Schema,
    pending: Pending,
    /// A blank line follows every row, as in OpenSM's log, so it ends nothing.
    double_spaced: bool,
    /// The pending bytes are what is left of a dump that was reported as damaged.
    spoiled: bool,
}

impl Splitter for RecordSplitter {
    fn pending(&mut self) -> &mut Pending {
        &mut self.pending
    }

    fn stands_alone(&self, row_len: usize) -> bool {
        let size = self.layout.size();
        row_len >= size && (row_len % size == 0 || row_len >= LONG_ROW)
    }

    fn split(&mut self, pause: Break, findings: &mut Findings) {
        let len = self.pending.bytes().len();
        let is_short = len < self.layout.size();
        if pause == Break::Blank && self.pending.row_count() == 1 {
            self.double_spaced = is_short;
        }
        if pause == Break::None || pause == Break::Blank && (is_short || self.double_spaced) {
            return;
        }
        if let Some(first) = self.pending.first_row().filter(|_| !self.spoiled) {
            self.take_all(first, findings);
        }
        self.pending.consume(len);
        (self.double_spaced, self.spoiled) = (false, false);
    }

    fn spoil(&mut self) {
        self.pending.reset();
        self.spoiled = true;
    }
}

impl RecordSplitter {
    pub(super) fn new(layout: &'static Schema) -> Self {
        Self {
            layout,
            pending: Pending::default(),
            double_spaced: false,
            spoiled: false,
        }
    }

    fn take_all(&mut self, first: RowStart, findings: &mut Findings) {
        match self.pending.column_order {
            Some(order) => self.pending.settle_order(order),
            None if self.pending.from_od => {
                return findings.report(first.place, Problem::HostOrder);
            }
            None => {}
        }
        let (bytes, place) = (self.pending.bytes(), first.place);
        let (len, size, layout) = (bytes.len(), self.layout.size(), self.layout.name());
        if len < size {
            let is_noise = len
                < if first.setting != Setting::Bare {
                    MadHeader::SIZE
                } else {
                    CONVINCING
                };
            if !is_noise {
                findings.damaged(
                    &Origin::at(place),
                    bytes,
                    Problem::ShortRecord { len, layout, size },
                );
            }
            return;
        }
        if header::is_certain(bytes) && len > size {
            findings.report(place, Problem::HasHeader);
        }
        // An SMP pads its attribute with zeros, and the SA pads each record of a table.
        let is_padded = bytes[size..].iter().all(|&byte| byte == 0);
        let strides = [size, size.next_multiple_of(RECORD_ALIGNMENT)];
        match strides.into_iter().find(|stride| len % stride == 0) {
            Some(stride) if !is_padded => {
                for record in bytes.chunks(stride) {
                    findings.record(place, &record[..size]);
                }
            }
            None if self.has_uneven_rows() => {
                findings.damaged(&Origin::at(place), bytes, Problem::UnevenRows);
            }
            _ => {
                findings.record(place, bytes);
                if !is_padded {
                    findings.report(
                        place,
                        Problem::AfterRecord {
                            len: len - size,
                            layout,
                        },
                    );
                }
            }
        }
    }

    /// Whether a row other than the last differs in length from the first.
    fn has_uneven_rows(&self) -> bool {
        let width = self.pending.row_starts(1).next().unwrap_or_default();
        let len = self.pending.bytes().len();
        let rows = self.pending.row_count();
        rows > 1 && len > rows * width
            || self
                .pending
                .row_starts(0)
                .enumerate()
                .any(|(row, at)| at != row * width)
    }
}
