//! Cuts the bytes of a dump into records of the layout that the user named.

use ib_mad_types::common::{Mad, MadHeader, MgmtClass};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::ib_layout::schema::{FieldKind, Schema};
use ib_mad_types::smp::{MadHeaderDirected, SmpDirectedRouteWire};
use ib_mad_types::{Gid, Guid};

use super::super::findings::Findings;
use super::super::header::{self, RECORD_ALIGNMENT};
use super::super::problem::Problem;
use super::pending::{Break, Pending, Setting};
use super::row::{CONVINCING, USUAL_ROW};
use super::splitter::Splitter;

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
        if !self.spoiled {
            self.take_all(findings);
        }
        self.pending.consume(self.pending.bytes().len());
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

    fn take_all(&mut self, findings: &mut Findings) {
        let Some(first) = self.pending.first_row() else {
            return;
        };
        match self.pending.column_order {
            Some(order) => self.pending.settle_order(order),
            None if self.pending.from_od => {
                return findings.report(first.place, Problem::HostOrder);
            }
            None if self.pending.may_be_swapped => {
                findings.report(first.place, Problem::WordOrder);
            }
            None => {}
        }
        let len = self.pending.bytes().len();
        if let Some(ruler) = first.look.filter(|_| first.is_ruler) {
            let is_skipped =
                len == ruler.len || self.fits(len - ruler.len) && len != self.layout.size();
            if self.fits(len) {
                findings.report(first.place, Problem::Ruler { is_skipped });
            }
            if is_skipped {
                self.pending.consume(ruler.len);
            }
        }
        // A blank line is ignored inside one record, but never makes one out of parts of two.
        while !self.pending.bytes().is_empty() {
            let mut len = self.pending.bytes().len();
            if !self.double_spaced && len > self.layout.size().next_multiple_of(RECORD_ALIGNMENT) {
                let blank = self
                    .pending
                    .rows(len)
                    .skip(1)
                    .find(|(_, row)| row.gap == Break::Blank);
                len = blank.map_or(len, |(at, _)| at);
            }
            self.take(len, findings);
            self.pending.consume(len);
        }
    }

    fn take(&self, len: usize, findings: &mut Findings) {
        let Some(first) = self.pending.first_row() else {
            return;
        };
        let (bytes, place) = (&self.pending.bytes()[..len], first.place);
        let (size, layout) = (self.layout.size(), self.layout.name());
        let mut refuse = |problem| findings.shifted(place, bytes, problem);
        if len < size {
            let least = match first.setting {
                Setting::Bare => CONVINCING,
                _ => MadHeader::SIZE,
            };
            if len >= least {
                refuse(Problem::ShortRecord { len, layout, size });
            }
            return;
        }
        if first.setting == Setting::Identifier
            && [size_of::<Guid>(), size_of::<Gid>()].contains(&len)
            && self.pending.rows(len).count() == 1
        {
            return findings.report(place, Problem::Identifier);
        }
        if header::is_certain(bytes) && len > size {
            if !opens_with_header(self.layout) {
                return refuse(Problem::HasHeader);
            }
            if len % Mad::SIZE == 0 {
                return bytes
                    .chunks(Mad::SIZE)
                    .for_each(|mad| findings.record(place, mad));
            }
        }
        // An SMP pads its attribute with zeros, and the SA pads each record of a table.
        let is_padded = bytes[size..].iter().all(|&byte| byte == 0);
        match self.stride(len) {
            Some(stride) if !is_padded => {
                for record in bytes.chunks(stride) {
                    findings.record(place, &record[..size]);
                }
            }
            None if self.has_uneven_rows(len) => refuse(Problem::UnevenRows),
            _ if !self.fits(len) => refuse(Problem::OddLength { len, layout, size }),
            _ => {
                findings.record(place, bytes);
                if !is_padded {
                    let len = len - size;
                    findings.report(place, Problem::AfterRecord { len, layout });
                }
            }
        }
    }

    /// The distance between records, if so many bytes are whole ones.
    fn stride(&self, len: usize) -> Option<usize> {
        let size = self.layout.size();
        let strides = [size, size.next_multiple_of(RECORD_ALIGNMENT)];
        strides.into_iter().find(|stride| len % stride == 0)
    }

    /// Whether so many bytes are whole records, or one that is padded to a row or a MAD's data.
    fn fits(&self, len: usize) -> bool {
        let size = self.layout.size();
        let is_data_of = |class| len == Mad::SIZE - MgmtClass(class).data_offset();
        len >= size
            && (self.stride(len).is_some()
                || len == size.next_multiple_of(USUAL_ROW)
                || len == SmpDirectedRouteWire::default().smp_data().len()
                || (0..=u8::MAX).any(is_data_of))
    }

    /// Whether, in the first `len` bytes, a row other than the last differs in length from the first.
    fn has_uneven_rows(&self, len: usize) -> bool {
        // The middle of a long fold is held as one row.
        if self.pending.rows(len).any(|(_, row)| row.look.is_none()) {
            return false;
        }
        let width = self.pending.row_starts(1).next().unwrap_or_default();
        let rows = self.pending.rows(len).count();
        let mut starts = self.pending.rows(len).enumerate();
        rows > 1 && len > rows * width || starts.any(|(row, (at, _))| at != row * width)
    }
}

fn opens_with_header(layout: &'static Schema) -> bool {
    let first = layout.fields().first().map(|field| field.kind());
    [MadHeader::SCHEMA, MadHeaderDirected::SCHEMA].contains(&layout)
        || matches!(first, Some(FieldKind::Layout(inner)) if opens_with_header(inner))
}
