//! Finds where each MAD starts and ends in the bytes of a dump.

use ib_mad_types::common::{Mad, MadHeader};
use ib_mad_types::ib_layout::IbLayout;

use super::super::choice::{Mismatch, Start};
use super::super::findings::Findings;
use super::super::format::Format;
use super::super::header::{self, BASE_VERSION};
use super::super::origin::{Origin, Position, Route};
use super::super::problem::{Problem, Tally, UnopenedTally};
use super::super::umad::{self, Buffer};
use super::column::Order;
use super::opening::{self, HEAD, Opening, TRAILERS};
use super::pending::{Break, Pending, RowStart, Setting};
use super::repeats;
use super::row::{CONVINCING, Look};
use super::splitter::Splitter;

/// The checksums and padding that can follow the MAD in a frame.
const LONGEST_TRAILER: usize = 14;
/// Logs print keys, hashes and tables of up to this many bytes that were never MADs.
const LONGEST_IN_LOG: usize = 64;

#[derive(Default)]
pub(super) struct MadSplitter {
    pending: Pending,
    /// The header at which the user says that each dump starts.
    asked: Option<Start>,
    /// How many rows after the first are known not to open a MAD.
    scanned: usize,
    /// The pending bytes come straight after a MAD.
    after_mad: bool,
    /// They open with a whole MAD, which is held until it shows whether a row is left over.
    is_waiting: bool,
    /// They are what is left of a dump that was reported as damaged.
    spoiled: bool,
    /// The look of the last row of a table that other lines may have cut short.
    open_table: Option<Look>,
    hex_in_log: Tally,
    unopened: UnopenedTally,
}

impl Splitter for MadSplitter {
    fn pending(&mut self) -> &mut Pending {
        &mut self.pending
    }

    fn stands_alone(&self, row_len: usize) -> bool {
        row_len >= Mad::SIZE
    }

    fn split(&mut self, pause: Break, findings: &mut Findings) {
        while let Some(len) = self.take(pause, findings) {
            self.pending.consume(len);
            self.scanned = 0;
        }
        self.after_mad &= pause == Break::None;
        self.spoiled &= pause < Break::Prose;
    }

    fn stop_waiting(&mut self, findings: &mut Findings) {
        if self.is_waiting {
            self.split(Break::Blank, findings);
        }
    }

    fn spoil(&mut self) {
        self.pending.reset();
        self.scanned = 0;
        self.spoiled = true;
    }

    fn finish(&mut self, findings: &mut Findings) {
        for (place, note) in std::mem::take(&mut self.unopened).notes() {
            findings.report(place, note);
        }
        if let Some((place, count)) = self.hex_in_log.0.take() {
            findings.report(place, Problem::HexInLog { count });
        }
    }
}

impl MadSplitter {
    pub(super) fn new(asked: Option<Start>) -> Self {
        Self {
            asked,
            ..Self::default()
        }
    }

    /// Deals with the first thing in the bytes and returns its length, if that can be known yet.
    fn take(&mut self, pause: Break, findings: &mut Findings) -> Option<usize> {
        self.is_waiting = false;
        let first = self.pending.first_row()?;
        if pause == Break::None && self.pending.bytes().len() < Mad::SIZE {
            return None;
        }
        match self.opening(pause) {
            Opening::Mad { at } => self.take_mad(first.place, at, pause, findings),
            Opening::Frame(start) => self.take_frame(first.place, start, pause, findings),
            Opening::Packet { at, route } => self.take_packet(at, route, pause, findings),
            Opening::Buffer(buffer) => self.take_buffer(first.place, buffer, pause, findings),
            opening => self.take_other(first, opening, pause, findings),
        }
    }

    /// What the pending bytes open with. If only one byte order gives a header, that order is kept.
    fn opening(&mut self, pause: Break) -> Opening {
        let bytes = self.pending.bytes();
        let opening = Opening::of(bytes, self.asked);
        let Some(swapped) = self
            .pending
            .other_order(HEAD)
            .map(|head| Opening::of(&head, self.asked))
        else {
            return opening;
        };
        let suggested = self
            .pending
            .column_order
            .or(self.pending.from_od.then_some(Order::Swapped));
        let is_all_there = bytes.len() >= HEAD || pause == Break::End;
        // Swapping can make a header of one that follows a stray byte.
        let has_stray_byte =
            suggested == Some(Order::AsWritten) && bytes.get(1..).is_some_and(header::is_certain);
        if opening.is_certain() || has_stray_byte {
            self.pending.settle_order(Order::AsWritten);
        } else if swapped.is_certain() || suggested == Some(Order::Swapped) && is_all_there {
            self.pending.settle_order(Order::Swapped);
            return swapped;
        }
        opening
    }

    /// The first row after byte `after` that opens another message.
    fn next_start(&mut self, after: usize) -> Option<usize> {
        let bytes = self.pending.bytes();
        for at in self.pending.row_starts(self.scanned + 1) {
            let rest = &bytes[at..];
            if rest.len() < MadHeader::SIZE {
                break;
            }
            // With offsets a dump is one buffer, and a header in its midst is payload.
            let may_start = !self.pending.has_offsets || at % Mad::SIZE == 0;
            if at > after && may_start && header::is_certain(rest) {
                return Some(at);
            }
            self.scanned += 1;
        }
        None
    }

    fn take_mad(
        &mut self,
        place: Position,
        at: usize,
        pause: Break,
        findings: &mut Findings,
    ) -> Option<usize> {
        let next_start = self.next_start(at);
        let bytes = self.pending.bytes();
        let usual_end = at + Mad::SIZE;
        let has_free_length = header::has_free_length(&bytes[at..]);
        let is_cut_off = next_start.is_some_and(|start| start < usual_end);

        let end = if !is_cut_off && bytes.get(usual_end..).is_some_and(header::is_certain) {
            usual_end
        } else if !is_cut_off && !has_free_length && bytes.len() >= usual_end {
            let row_end = self.pending.row_starts(1).find(|&start| start >= usual_end);
            let row_end = row_end.unwrap_or(bytes.len());
            // A header may yet show in the last rows, or in the rest of the last one.
            let mut unscanned = self.pending.row_starts(self.scanned + 1);
            let may_change = row_end > usual_end && bytes.len() < usual_end + MadHeader::SIZE
                || unscanned.any(|start| start < usual_end && bytes[start] == BASE_VERSION);
            if may_change && pause < Break::Prose {
                return None;
            }
            if findings.hides_keys() && repeats::may_have_moved_key(&self.pending, at) {
                let has_stopped = pause > Break::None || bytes.len() >= usual_end + Mad::SIZE;
                let end = next_start.or(has_stopped.then_some(bytes.len()));
                self.is_waiting = end.is_none();
                let end = end?;
                if repeats::take_with_surplus(&self.pending, place, (at, end), self.asked, findings)
                {
                    (self.after_mad, self.spoiled, self.open_table) = (true, false, None);
                    return Some(end);
                }
            }
            // Several MADs in one row need not all have a header that is beyond doubt.
            let opens_another =
                bytes.get(usual_end) == Some(&BASE_VERSION) && (row_end - at) % Mad::SIZE == 0;
            if opens_another { usual_end } else { row_end }
        } else if let Some(start) = next_start {
            start
        } else if pause == Break::End || pause == Break::Prose && header::is_whole(&bytes[at..]) {
            bytes.len()
        } else {
            return None;
        };

        // The ruler above the next dump would pass for records.
        let last = self.pending.rows(end).last()?;
        let has_ruler = has_free_length
            && last.1.is_ruler
            && end != usual_end
            && bytes.get(at..last.0).is_some_and(header::is_whole);
        let mad_end = if has_ruler { last.0 } else { end };
        let is_open = has_free_length && next_start.is_none() && last.0 > 0;
        let width = self.pending.row_starts(1).next();
        self.open_table = last
            .1
            .look
            .filter(|look| is_open && Some(look.len) == width);

        let (origin, mad) = (Origin::at(place), &bytes[at..mad_end]);
        if header::is_whole(mad) {
            findings.mad(&origin, mad);
            if let Some(place) = self.doubtful_join(mad_end) {
                findings.report(place, Problem::Joined);
            }
            if has_ruler {
                findings.report(last.1.place, Problem::Ruler { is_skipped: true });
            }
        } else {
            let may_be_shifted = last.1.look.is_some() && !self.pending.has_offsets;
            findings.incomplete(place, mad, may_be_shifted);
        }
        (self.after_mad, self.spoiled) = (true, false);
        Some(end)
    }

    /// The first row in `len` bytes that follows prose or a stray blank line, and so may belong to
    /// another dump.
    fn doubtful_join(&self, len: usize) -> Option<Position> {
        if self.pending.has_offsets {
            return None;
        }
        let rows = || self.pending.rows(len).skip(1).map(|(_, row)| row);
        let after_prose = rows().find(|row| row.gap >= Break::Prose);
        let is_double_spaced = rows().all(|row| row.gap == Break::Blank);
        let after_blank = rows().find(|row| row.gap == Break::Blank && !is_double_spaced);
        after_prose.or(after_blank).map(|row| row.place)
    }

    fn take_packet(
        &mut self,
        at: usize,
        route: Option<Route>,
        pause: Break,
        findings: &mut Findings,
    ) -> Option<usize> {
        let bytes = self.pending.bytes();
        let mut ends = TRAILERS.map(|trailer| at + Mad::SIZE + trailer).into_iter();
        let opens_next = |&end: &usize| {
            bytes
                .get(end..)
                .is_some_and(|rest| Opening::of(rest, self.asked).is_certain())
        };
        let has_more = pause == Break::None || pause < Break::End && bytes.len() < at + Mad::SIZE;
        let end = ends
            .find(opens_next)
            .or((!has_more).then_some(bytes.len()))?;

        // Headers on lines of their own are like a title.
        let own_row = self
            .pending
            .rows(end)
            .find(|row| row.0 == at && !self.pending.has_offsets);
        let first = own_row.map(|row| *row.1).or(self.pending.first_row())?;
        let mut origin = Origin::at(first.place);
        origin.route = route;
        let payload = &bytes[at..end];
        let len = payload.len();
        if TRAILERS.iter().any(|trailer| len == Mad::SIZE + trailer) {
            findings.mad(&origin, &payload[..Mad::SIZE]);
            if let Some(place) = self.doubtful_join(end) {
                findings.report(place, Problem::Joined);
            }
        } else {
            let problem = Problem::Mismatch(Mismatch::Payload { len });
            findings.unaligned(&origin, payload, !self.pending.has_offsets, problem);
        }
        self.spoiled = false;
        Some(end)
    }

    fn take_buffer(
        &mut self,
        place: Position,
        buffer: Buffer,
        pause: Break,
        findings: &mut Findings,
    ) -> Option<usize> {
        let bytes = self.pending.bytes();
        let due = match pause {
            Break::None => buffer.len() + Mad::SIZE + umad::HEAD,
            Break::Blank | Break::Prose => buffer.len(),
            Break::End => 0,
        };
        if bytes.len() < due {
            return None;
        }
        let end = buffer.take(place, bytes, !self.pending.has_offsets, findings);
        let rest = &bytes[end..];
        let next = (0..rest.len().min(Mad::SIZE)).find(|&at| Buffer::of(&rest[at..]).is_some());
        let spare = next.unwrap_or(rest.len());
        let is_padding = rest[..spare]
            .iter()
            .skip(buffer.slack())
            .all(|&byte| byte == 0)
            && (next.is_some() || pause > Break::None);
        (self.after_mad, self.spoiled) = (true, false);
        Some(if is_padding { end + spare } else { end })
    }

    fn take_frame(
        &mut self,
        place: Position,
        start: Start,
        pause: Break,
        findings: &mut Findings,
    ) -> Option<usize> {
        let frame = self.pending.bytes();
        let datagram = opening::datagram(start, frame)?;
        let is_complete = datagram.payload.len() >= Mad::SIZE;
        if pause == Break::None || pause < Break::End && !is_complete {
            return None;
        }
        findings.frames += 1;
        findings.datagram(Origin::at(place), &datagram);
        let len = frame.as_ptr_range().end.addr() - datagram.payload.as_ptr_range().end.addr();
        if len > LONGEST_TRAILER {
            findings.report(place, Problem::Surplus { len });
        }
        self.spoiled = false;
        Some(frame.len())
    }

    fn take_other(
        &mut self,
        first: RowStart,
        opening: Opening,
        pause: Break,
        findings: &mut Findings,
    ) -> Option<usize> {
        // A MAD's own header is no start if the user named another.
        let may_start = matches!(self.asked, None | Some(Start::Mad));
        let next_start = self.next_start(0).filter(|_| may_start);
        let bytes = self.pending.bytes();
        let is_frame = || opening::is_other_frame(bytes, self.asked);
        let end = next_start.or((pause >= Break::Prose).then_some(bytes.len()));

        if opening == Opening::Doubtful && !self.spoiled && first.setting != Setting::Identifier {
            let len = end.unwrap_or(bytes.len());
            let is_one = len == Mad::SIZE && (end.is_some() || pause == Break::Blank);
            let opens_series = end.is_some()
                && len % Mad::SIZE == 0
                && bytes[..len]
                    .chunks(Mad::SIZE)
                    .all(|mad| mad[0] == BASE_VERSION);
            if is_one || opens_series {
                for mad in bytes[..len].chunks(Mad::SIZE) {
                    findings.mad(&Origin::at(first.place), mad);
                }
                return Some(len);
            }
        }
        if pause > Break::None && is_frame() {
            findings.frames += 1;
            if let Some(kind) = opening::unopened(bytes, self.asked) {
                self.unopened.add(first.place, kind);
            }
            return Some(bytes.len());
        }

        let len = end?;
        let in_log = match first.setting {
            Setting::Bare => false,
            Setting::AfterProse => len <= LONGEST_IN_LOG,
            Setting::Identifier => true,
        };
        let is_rest_of_table = self
            .open_table
            .zip(first.look)
            .is_some_and(|(above, look)| above.goes_with(look) && look.len <= above.len)
            && len % header::RECORD_ALIGNMENT == 0
            && first.setting != Setting::Identifier
            && !self.pending.has_offsets;
        if self.spoiled
            || first.is_ruler && self.pending.rows(len).count() == 1 && !self.pending.has_offsets
        {
            // Already reported, or no data.
        } else if matches!(Format::of(bytes), Format::Pcap | Format::PcapNg)
            && len > MadHeader::SIZE
        {
            findings.report_input(Problem::HexOfCapture);
        } else if is_rest_of_table {
            findings.report(first.place, Problem::RestOfTable { len });
            self.open_table = None;
        } else if header::opens_like_mad(bytes) && len < MadHeader::SIZE && !in_log {
            findings.damaged(
                &Origin::at(first.place),
                &bytes[..len],
                Problem::Length { len },
            );
        } else if self.after_mad
            && len < Mad::SIZE
            && (len >= CONVINCING || self.pending.has_offsets)
        {
            findings.report(first.place, Problem::Surplus { len });
        } else if len < MadHeader::SIZE {
            // A title, a date or an address.
        } else if in_log {
            self.hex_in_log.add(first.place);
        } else if let Some(mismatch) = opening::mismatch(&bytes[..len], self.asked) {
            findings.explain(first.place, Problem::Mismatch(mismatch));
        } else {
            findings.report(first.place, Problem::NoHeader { len });
        }
        self.after_mad = false;
        Some(len)
    }
}
