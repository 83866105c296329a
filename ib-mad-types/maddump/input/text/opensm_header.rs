//! The fields that OpenSM's log has for a MAD's headers, a line each.

use ib_mad_types::common::{AttributeId, MadHeader, Method, MgmtClass, Status, TransactionId};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::rmpp::RmppHeader;
use ib_mad_types::sa::{SaHeader, SaHeaderWire};
use ib_mad_types::smp::SmpDirectedRouteWire;
use ib_mad_types::{Lid, ManagementKey};

/// What a dump's lines fill in.
pub(super) enum Message {
    Smp(SmpDirectedRouteWire),
    Sa(SaHeaderWire),
}

impl Message {
    /// An empty one, if the line is the title of a dump.
    pub(super) fn after_title(line: &[u8]) -> Option<Self> {
        let title = line.trim_ascii_end().strip_suffix(b" dump:")?;
        if title.ends_with(b"SA MAD") {
            return Some(Self::Sa(SaHeaderWire::default()));
        }
        title
            .ends_with(b"SMP")
            .then(|| Self::Smp(SmpDirectedRouteWire::default()))
    }

    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Smp(_) => "SMP",
            Self::Sa(_) => "SA MAD",
        }
    }

    /// The name on the line with that index.
    pub(super) fn name(&self, index: usize) -> Option<&'static str> {
        match self {
            Self::Smp(_) => SMP_LINES.get(index).copied(),
            Self::Sa(_) => SA_LINES.get(index).map(|(name, _)| *name),
        }
    }

    /// Takes the value of the line with that index.
    pub(super) fn set(&mut self, index: usize, text: &str) -> Option<()> {
        match self {
            Self::Smp(smp) => set_in_smp(smp, SMP_LINES.get(index)?, text),
            Self::Sa(header) => set_in_sa(header, index, text),
        }
    }
}

/// The lines of an SMP's header, in the order in which OpenSM prints them.
const SMP_LINES: [&str; 18] = [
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

fn set_in_smp(smp: &mut SmpDirectedRouteWire, name: &str, text: &str) -> Option<()> {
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

/// The lines of an SA header, and the byte at which each starts. They leave no gaps.
const SA_LINES: [(&str, usize); 20] = [
    ("base_ver", MadHeader::BASE_VERSION.byte_offset()),
    ("mgmt_class", MadHeader::MGMT_CLASS.byte_offset()),
    ("class_ver", MadHeader::CLASS_VERSION.byte_offset()),
    ("method", MadHeader::METHOD.byte_offset()),
    ("status", MadHeader::STATUS.byte_offset()),
    ("resv", MadHeader::CLASS_SPECIFIC.byte_offset()),
    ("trans_id", MadHeader::TRANSACTION_ID.byte_offset()),
    ("attr_id", MadHeader::ATTRIBUTE_ID.byte_offset()),
    ("resv1", MadHeader::ADDITIONAL_STATUS.byte_offset()),
    ("attr_mod", MadHeader::ATTRIBUTE_MODIFIER.byte_offset()),
    ("rmpp_version", RmppHeader::RMPP_VERSION.byte_offset()),
    ("rmpp_type", RmppHeader::RMPP_TYPE.byte_offset()),
    ("rmpp_flags", RmppHeader::R_RESP_TIME.byte_offset()),
    ("rmpp_status", RmppHeader::RMPP_STATUS.byte_offset()),
    ("seg_num", RmppHeader::DATA1.byte_offset()),
    ("payload_len/new_win", RmppHeader::DATA2.byte_offset()),
    ("sm_key", SaHeader::SM_KEY.byte_offset()),
    ("attr_offset", SaHeader::ATTRIBUTE_OFFSET.byte_offset()),
    (
        "resv2",
        SaHeader::ATTRIBUTE_OFFSET.byte_offset() + size_of::<u16>(),
    ),
    ("comp_mask", SaHeader::COMPONENT_MASK.byte_offset()),
];

fn set_in_sa(header: &mut SaHeaderWire, index: usize, text: &str) -> Option<()> {
    let (_, start) = *SA_LINES.get(index)?;
    let end = match SA_LINES.get(index + 1) {
        Some((_, next)) => *next,
        // No later line would show that the last is wrapped or cut, but it always has every digit.
        None if text.split_whitespace().next()?.len() < "0x".len() + 2 * size_of::<u64>() => {
            return None;
        }
        None => SaHeader::SIZE,
    };
    let bytes = number::<u64>(text)?.to_be_bytes();
    let (excess, value) = bytes.split_at(bytes.len() - (end - start));
    header.0[start..end].copy_from_slice(value);
    excess.iter().all(|&byte| byte == 0).then_some(())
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
