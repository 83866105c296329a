//! The dumps in OpenSM's log: directed-route SMPs, whose headers are text and whose data is hex,
//! and SA MADs, of which it has only the headers.

use ib_mad_types::common::{Method, MgmtClass};
use ib_mad_types::sa::SaHeaderWire;
use ib_mad_types::smp::SmpDirectedRouteWire;
use ib_mad_types::{MadView, Part, Registry};

use super::super::findings::Findings;
use super::super::origin::{Origin, Position};
use super::super::problem::{LogProblem, Problem, Tally};
use super::opensm_header::Message;
use super::parse;
use super::row::Content;

const ROW_LEN: usize = 16;
const LAST_ROW: &str = "last row of data";

/// Takes OpenSM's dumps out of a log.
#[derive(Default)]
pub(super) struct OpenSm {
    dump: Option<Dump>,
    has_dumps: bool,
    skipped: Tally,
    headers_only: Tally,
}

impl OpenSm {
    /// Returns whether the line is part of a dump.
    pub(super) fn accept(&mut self, place: Position, line: &[u8], findings: &mut Findings) -> bool {
        if let Some(message) = Message::after_title(line) {
            self.close(findings);
            self.dump = Some(Dump::new(place, message));
            self.has_dumps = true;
            return true;
        }
        let Some(dump) = &mut self.dump else {
            return false;
        };
        let fits = dump.add(place, &with_plain_spaces(line));
        if !fits || dump.is_over() {
            self.close(findings);
        }
        fits
    }

    fn close(&mut self, findings: &mut Findings) {
        let Some(mut dump) = self.dump.take() else {
            return;
        };
        let (place, len) = (dump.place, dump.data_len);
        if dump.is_lid_routed() {
            return self.skipped.add(place);
        }
        let is_cut = match &dump.message {
            _ if dump.next_name().is_some() => true,
            Message::Smp(_) if dump.is_over() => false,
            Message::Smp(smp) => {
                len % ROW_LEN != 0 || attribute_size(smp).is_none_or(|size| size > len)
            }
            Message::Sa(_) => false,
        };
        if is_cut {
            dump.fail_at_next_part();
        }
        let is_padded = !dump.is_over();
        match (dump.fault, &dump.message) {
            (Some((place, fault)), _) => findings.report(place, Problem::OpenSm(fault)),
            (None, Message::Sa(header)) if would_seem_empty(header) => self.skipped.add(place),
            (None, Message::Sa(header)) => {
                findings.record(place, header.as_ref());
                self.headers_only.add(place);
            }
            (None, Message::Smp(smp)) => {
                findings.mad(&Origin::at(place), smp.as_ref());
                if is_padded {
                    findings.report(place, Problem::OpenSm(LogProblem::Padded { len }));
                }
            }
        }
    }

    pub(super) fn finish(mut self, findings: &mut Findings) {
        self.close(findings);
        if let Some((place, count)) = self.headers_only.0 {
            findings.report(place, Problem::OpenSm(LogProblem::HeadersOnly { count }));
        }
        if let Some((place, count)) = self.skipped.0 {
            findings.report(place, Problem::OpenSm(LogProblem::Skipped { count }));
        }
        if self.has_dumps && findings.is_empty() {
            findings.report_input(Problem::OpenSm(LogProblem::NothingWhole));
        }
    }
}

/// A dump that is being put together. After a fault it still takes its lines, so that its rows are
/// not reported again as bytes with no header.
struct Dump {
    place: Position,
    message: Message,
    lines_read: usize,
    data_len: usize,
    is_below_field: bool,
    fault: Option<(Position, LogProblem)>,
}

impl Dump {
    fn new(place: Position, message: Message) -> Self {
        Self {
            place,
            message,
            lines_read: 0,
            data_len: 0,
            is_below_field: false,
            fault: None,
        }
    }

    /// Returns whether the line belongs to the dump.
    fn add(&mut self, place: Position, line: &str) -> bool {
        let is_below_field = std::mem::take(&mut self.is_below_field);
        let unquoted = line.trim_start_matches(['>', ' ', '\t']).trim_end();
        let content = parse::line(line.as_bytes(), None);
        if unquoted.is_empty() {
            return self.data_len % ROW_LEN == 0;
        }
        if self.next_name().is_none() {
            return self.add_data(place, unquoted, content);
        }
        if self.add_field(place, line) {
            self.is_below_field = true;
            return true;
        }
        let is_dump = matches!(content, Content::Row(ref row) if row.bytes.len() >= ROW_LEN);
        let is_wrapped = is_below_field && !is_dump && !unquoted.contains(' ');
        // The name of a method or an attribute only repeats the number before it.
        let is_remark = unquoted.starts_with('(') && unquoted.ends_with(')');
        if is_wrapped && !is_remark {
            self.fault = Some((place, LogProblem::Wrapped));
        }
        is_wrapped || matches!(content, Content::Blank)
    }

    /// Returns whether the line is a field that has not come yet.
    fn add_field(&mut self, place: Position, line: &str) -> bool {
        let mut names =
            (self.lines_read..).map_while(|index| Some((index, self.message.name(index)?)));
        let value = |(index, name): (usize, &str)| {
            Some((index, line.split_once(name)?.1.strip_prefix(['.', ':'])?))
        };
        let Some((index, text)) = names.find_map(value) else {
            return false;
        };
        let text = text.trim_start_matches('.');
        if index != self.lines_read || self.message.set(index, text).is_none() {
            self.fail_at(place, line);
        }
        self.lines_read = index + 1;
        true
    }

    /// Returns whether the line is a row of data, or one of the two parts of a wrapped row.
    fn add_data(&mut self, place: Position, line: &str, content: Content) -> bool {
        let room = ROW_LEN - self.data_len % ROW_LEN;
        let bytes = match content {
            _ if room < ROW_LEN => hex::decode(line.replace(' ', ""))
                .ok()
                .filter(|rest| rest.len() == room),
            Content::Row(row) if row.bytes.len() > ROW_LEN => return false,
            Content::Row(row) if row.bytes.len() == ROW_LEN => Some(row.bytes),
            // After a fault rows are only counted, a wrapped one by its longer part.
            Content::Row(row) if self.fault.is_some() && row.bytes.len() < ROW_LEN / 2 => {
                return true;
            }
            Content::Row(_) if self.fault.is_some() => None,
            _ if line.contains(char::REPLACEMENT_CHARACTER) => None,
            Content::Row(row) => Some(row.bytes),
            Content::Damaged(_) => None,
            _ => return matches!(content, Content::Blank),
        };
        match (bytes, &mut self.message) {
            (Some(bytes), Message::Smp(smp)) => {
                smp.smp_data_mut()[self.data_len..][..bytes.len()].copy_from_slice(&bytes);
                self.data_len += bytes.len();
            }
            _ => {
                self.fail_at(place, line);
                self.data_len += room;
            }
        }
        true
    }

    fn fail_at(&mut self, place: Position, line: &str) {
        if line.contains(char::REPLACEMENT_CHARACTER) {
            self.fault.get_or_insert((place, LogProblem::NotUtf8));
        } else if self.next_name().is_none() {
            let fault = LogProblem::Unreadable(self.message.kind(), "row of data");
            self.fault.get_or_insert((place, fault));
        }
        self.fail_at_next_part();
    }

    fn fail_at_next_part(&mut self) {
        let part = self.next_name().unwrap_or(LAST_ROW);
        let fault = LogProblem::Unreadable(self.message.kind(), part);
        self.fault.get_or_insert((self.place, fault));
    }

    fn next_name(&self) -> Option<&'static str> {
        self.message.name(self.lines_read)
    }

    /// OpenSM logs no data for these.
    fn is_lid_routed(&self) -> bool {
        matches!(&self.message, Message::Smp(smp) if smp.mad_header().mgmt_class() == MgmtClass::SUBN_LID_ROUTED)
    }

    fn is_over(&self) -> bool {
        match &self.message {
            Message::Smp(smp) => self.is_lid_routed() || self.data_len == smp.smp_data().len(),
            Message::Sa(_) => self.next_name().is_none(),
        }
    }
}

/// Mailers keep indentation with no-break spaces, in UTF-8 or in Latin-1.
fn with_plain_spaces(line: &[u8]) -> String {
    let mut text = String::new();
    for chunk in line.utf8_chunks() {
        text.push_str(&chunk.valid().replace('\u{a0}', " "));
        match chunk.invalid() {
            [] => {}
            [0xa0] => text.push(' '),
            _ => text.push(char::REPLACEMENT_CHARACTER),
        }
    }
    text
}

fn attribute_size(smp: &SmpDirectedRouteWire) -> Option<usize> {
    Registry::BUILTIN
        .attribute(&MadView::parse(smp.as_ref()).ok()?)?
        .size()
}

/// Whether the header alone would be printed as a table with no records, though it may have had some.
fn would_seem_empty(header: &SaHeaderWire) -> bool {
    const TABLES: [Method; 2] = [Method::GET_TABLE_RESP, Method::GET_MULTI_RESP];
    MadView::parse(header.as_ref()).is_ok_and(|mad| {
        TABLES.contains(&mad.method())
            && matches!(mad.part(), Part::Whole | Part::First)
            && mad.check_status().is_ok()
            && header.attribute_offset() != 0
    })
}
