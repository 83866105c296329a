//! The directed-route SMPs in OpenSM's log, whose headers are text and whose data is hex.

use ib_mad_types::common::{AttributeId, Method, MgmtClass, Status, TransactionId};
use ib_mad_types::smp::SmpDirectedRouteWire;
use ib_mad_types::{Lid, ManagementKey};

use super::super::{Place, Problem};

type Setter = fn(&mut SmpDirectedRouteWire, &str) -> Option<()>;

/// The lines of the header, in the order in which OpenSM prints them.
const LINES: [(&str, Setter); 18] = [
    ("base_ver", |smp, text| {
        number(text).map(|n| smp.mad_header_mut().set_base_version(n))
    }),
    ("mgmt_class", |smp, text| {
        number(text).map(|n| smp.mad_header_mut().set_mgmt_class(MgmtClass(n)))
    }),
    ("class_ver", |smp, text| {
        number(text).map(|n| smp.mad_header_mut().set_class_version(n))
    }),
    ("method", |smp, text| {
        number(text).map(|n| smp.mad_header_mut().set_method(Method(n)))
    }),
    ("D bit", |smp, text| {
        number(text).map(|n: u8| smp.mad_header_mut().set_d(n != 0))
    }),
    ("status", |smp, text| {
        smp.mad_header_mut()
            .try_set_status(Status(number(text)?))
            .ok()
    }),
    ("hop_ptr", |smp, text| {
        number(text).map(|n| smp.mad_header_mut().set_hop_pointer(n))
    }),
    ("hop_count", |smp, text| {
        number(text).map(|n| smp.mad_header_mut().set_hop_count(n))
    }),
    ("trans_id", |smp, text| {
        number(text).map(|n| smp.mad_header_mut().set_transaction_id(TransactionId(n)))
    }),
    ("attr_id", |smp, text| {
        number(text).map(|n| smp.mad_header_mut().set_attribute_id(AttributeId(n)))
    }),
    ("resv", |smp, text| {
        number(text).map(|n| smp.mad_header_mut().set_additional_status(n))
    }),
    ("attr_mod", |smp, text| {
        number(text).map(|n| smp.mad_header_mut().set_attribute_modifier(n))
    }),
    ("m_key", |smp, text| {
        number(text).map(|n| smp.set_m_key(ManagementKey(n)))
    }),
    ("dr_slid", |smp, text| {
        number(text).map(|n| smp.set_dr_slid(Lid(n)))
    }),
    ("dr_dlid", |smp, text| {
        number(text).map(|n| smp.set_dr_dlid(Lid(n)))
    }),
    ("Initial path", |smp, text| {
        path(text, smp.initial_path_mut())
    }),
    ("Return path", |smp, text| path(text, smp.return_path_mut())),
    ("Reserved", |_, _| Some(())),
];

/// Whether the line opens a dump of an SA MAD, which has no data.
pub(super) fn opens_sa_header(line: &[u8]) -> bool {
    line.trim_ascii_end().ends_with(b"SA MAD dump:")
}

/// An SMP that is being put together.
pub(super) struct SmpDump {
    pub(super) place: Place,
    smp: SmpDirectedRouteWire,
    lines_read: usize,
    data_len: usize,
}

pub(super) enum Progress<'a> {
    Continues,
    Complete(&'a [u8]),
    /// OpenSM logs no data for an SMP that is routed by LID.
    HeaderOnly,
    /// The line is not what must come next, and may belong to something else.
    Broken(Problem),
}

impl SmpDump {
    pub(super) fn opened_by(line: &[u8], place: Place) -> Option<Self> {
        line.trim_ascii_end().ends_with(b"SMP dump:").then(|| Self {
            place,
            smp: SmpDirectedRouteWire::default(),
            lines_read: 0,
            data_len: 0,
        })
    }

    /// Takes the next line that is not blank, and its bytes if it is a row of hex.
    pub(super) fn accept(&mut self, line: &[u8], row: Option<&[u8]>) -> Progress<'_> {
        let Some((name, set)) = LINES.get(self.lines_read) else {
            return self.accept_data(row.unwrap_or_default());
        };
        let line = String::from_utf8_lossy(line);
        let value = line
            .split_once(name)
            .map(|(_, rest)| rest.trim_start_matches(['.', ':']));
        if value
            .and_then(|value| set(&mut self.smp, value.trim()))
            .is_none()
        {
            return Progress::Broken(self.missing());
        }
        self.lines_read += 1;
        if self.smp.mad_header().mgmt_class() == MgmtClass::SUBN_LID_ROUTED {
            return Progress::HeaderOnly;
        }
        Progress::Continues
    }

    fn accept_data(&mut self, row: &[u8]) -> Progress<'_> {
        const ROW_LEN: usize = 16;
        if row.len() != ROW_LEN {
            return Progress::Broken(self.missing());
        }
        let data = self.smp.smp_data_mut();
        data[self.data_len..][..ROW_LEN].copy_from_slice(row);
        self.data_len += ROW_LEN;
        if self.data_len < data.len() {
            return Progress::Continues;
        }
        Progress::Complete(self.smp.as_ref())
    }

    /// The problem, if the dump stops here.
    pub(super) fn missing(&self) -> Problem {
        Problem::OpenSmField(
            LINES
                .get(self.lines_read)
                .map_or("row of data", |line| line.0),
        )
    }
}

/// The number that opens the text: decimal, or hexadecimal after `0x`.
fn number<T: TryFrom<u64>>(text: &str) -> Option<T> {
    let word = text.split_whitespace().next()?.to_ascii_lowercase();
    let number = match word.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16),
        None => word.parse(),
    };
    number.ok()?.try_into().ok()
}

fn path(text: &str, ports: &mut [u8]) -> Option<()> {
    for (hop, port) in text.split(',').enumerate() {
        *ports.get_mut(hop)? = number(port)?;
    }
    Some(())
}
