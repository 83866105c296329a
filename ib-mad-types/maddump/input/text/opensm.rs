//! The directed-route SMPs in OpenSM's log, whose headers are text and whose data is hex.

use ib_mad_types::common::{AttributeId, Method, MgmtClass, Status, TransactionId};
use ib_mad_types::smp::SmpDirectedRouteWire;
use ib_mad_types::{Lid, MadView, ManagementKey, Registry};

use super::super::findings::Findings;
use super::super::origin::{Origin, Position};
use super::super::problem::{Problem, Tally};
use super::row::Content;

/// The lines of the header, in the order in which OpenSM prints them.
const LINES: [&str; 18] = [
    "base_ver",
    "mgmt_class",
    "class_ver",
    "method",
    "D bit",
    "status",
    "hop_ptr",
    "hop_count",
    "trans_id",
    "attr_id",
    "resv",
    "attr_mod",
    "m_key",
    "dr_slid",
    "dr_dlid",
    "Initial path",
    "Return path",
    "Reserved",
];

fn set(smp: &mut SmpDirectedRouteWire, name: &str, text: &str) -> Option<()> {
    let header = smp.mad_header_mut();
    match name {
        "base_ver" => header.set_base_version(number(text)?),
        "mgmt_class" => header.set_mgmt_class(MgmtClass(number(text)?)),
        "class_ver" => header.set_class_version(number(text)?),
        "method" => header.set_method(Method(number(text)?)),
        "D bit" => header.set_d(number::<u8>(text)? != 0),
        "status" => header.try_set_status(Status(number(text)?)).ok()?,
        "hop_ptr" => header.set_hop_pointer(number(text)?),
        "hop_count" => header.set_hop_count(number(text)?),
        "trans_id" => header.set_transaction_id(TransactionId(number(text)?)),
        "attr_id" => header.set_attribute_id(AttributeId(number(text)?)),
        "resv" => header.set_additional_status(number(text)?),
        "attr_mod" => header.set_attribute_modifier(number(text)?),
        "m_key" => smp.set_m_key(ManagementKey(number(text)?)),
        "dr_slid" => smp.set_dr_slid(Lid(number(text)?)),
        "dr_dlid" => smp.set_dr_dlid(Lid(number(text)?)),
        "Initial path" => path(text, smp.initial_path_mut())?,
        "Return path" => path(text, smp.return_path_mut())?,
        _ => {}
    }
    Some(())
}

/// Takes OpenSM's dumps out of a log.
#[derive(Default)]
pub(super) struct OpenSm {
    smp: Option<SmpDump>,
    headers_only: Tally,
}

impl OpenSm {
    /// Returns whether the line is part of a dump.
    pub(super) fn accept(
        &mut self,
        place: Position,
        line: &[u8],
        content: &Content,
        findings: &mut Findings,
    ) -> bool {
        if let Some(smp) = &mut self.smp {
            let fits = match content {
                Content::Blank => true,
                Content::Row(row) if smp.lines_read == LINES.len() => smp.add_data(&row.bytes),
                _ => smp.add_field(line),
            };
            if !fits || smp.is_over() {
                self.close(findings);
            }
            if fits {
                return true;
            }
        }
        let line = line.trim_ascii_end();
        if line.ends_with(b"SA MAD dump:") {
            self.headers_only.add(place);
        } else if line.ends_with(b"SMP dump:") {
            self.smp = Some(SmpDump {
                place,
                smp: SmpDirectedRouteWire::default(),
                lines_read: 0,
                data_len: 0,
            });
        }
        self.smp.is_some()
    }

    fn close(&mut self, findings: &mut Findings) {
        let Some(dump) = self.smp.take() else {
            return;
        };
        let (place, len) = (dump.place, dump.data_len);
        if dump.is_lid_routed() {
            self.headers_only.add(place);
        } else if let Some(name) = LINES.get(dump.lines_read) {
            findings.report(place, Problem::OpenSmField(name));
        } else if dump.is_over() {
            findings.mad(&Origin::at(place), dump.smp.as_ref());
        } else if dump.attribute_size().is_some_and(|size| size <= len) {
            findings.mad(&Origin::at(place), dump.smp.as_ref());
            findings.report(place, Problem::OpenSmPadded { len });
        } else {
            findings.report(place, Problem::OpenSmField("last row of data"));
        }
    }

    pub(super) fn finish(mut self, findings: &mut Findings) {
        self.close(findings);
        if let Some((place, count)) = self.headers_only.0 {
            findings.report(place, Problem::HeadersOnly { count });
        }
    }
}

/// An SMP that is being put together.
struct SmpDump {
    place: Position,
    smp: SmpDirectedRouteWire,
    lines_read: usize,
    data_len: usize,
}

impl SmpDump {
    /// Returns whether the line is the field that comes next.
    fn add_field(&mut self, line: &[u8]) -> bool {
        let line = String::from_utf8_lossy(line);
        let read = LINES.get(self.lines_read).and_then(|name| {
            let (_, rest) = line.split_once(name)?;
            set(&mut self.smp, name, rest.trim_start_matches(['.', ':']))
        });
        self.lines_read += usize::from(read.is_some());
        read.is_some()
    }

    /// Returns whether the bytes are a row as OpenSM prints it.
    fn add_data(&mut self, row: &[u8]) -> bool {
        const ROW_LEN: usize = 16;
        if row.len() == ROW_LEN {
            self.smp.smp_data_mut()[self.data_len..][..ROW_LEN].copy_from_slice(row);
            self.data_len += ROW_LEN;
        }
        row.len() == ROW_LEN
    }

    /// OpenSM logs no data for these.
    fn is_lid_routed(&self) -> bool {
        self.smp.mad_header().mgmt_class() == MgmtClass::SUBN_LID_ROUTED
    }

    fn is_over(&self) -> bool {
        self.is_lid_routed() || self.data_len == self.smp.smp_data().len()
    }

    fn attribute_size(&self) -> Option<usize> {
        Registry::BUILTIN
            .attribute(&MadView::parse(self.smp.as_ref()).ok()?)?
            .size()
    }
}

/// The number that opens the text: decimal, or hexadecimal after `0x`.
fn number<T: TryFrom<u64>>(text: &str) -> Option<T> {
    let number = ib_mad_types::ib_layout::parse::<u64>(text.split_whitespace().next()?);
    number.ok()?.try_into().ok()
}

fn path(text: &str, ports: &mut [u8]) -> Option<()> {
    for (hop, port) in text.split(',').enumerate() {
        *ports.get_mut(hop)? = number(port)?;
    }
    Some(())
}
