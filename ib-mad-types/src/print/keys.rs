//! Where keys may be, beyond the fields that are marked `secret`.

use core::ops::Range;

use ib_layout::IbLayout;
use ib_layout::schema::{FieldKind, Schema};

use super::engine::{LayoutView, is_zero};
use crate::class::{Class, MlnxNodeToNode};
use crate::common::{AttributeId, ClassPortInfo, InformInfo, Mad, MadHeader, MgmtClass, Notice};
use crate::mad::KEY_SIZE;
use crate::rmpp::RmppHeader;
use crate::sa::SaHeader;
use crate::smp::MadHeaderDirected;
use crate::{Attribute, Entry, MadView, NoticeView, Registry};

/// The bytes of a class's headers that hold its key.
///
/// Where no source gives a key's place, as for the PM_Key, every header byte that could hold
/// one counts.
pub(super) fn key_bytes(class: MgmtClass) -> Range<usize> {
    let start = if class.uses_rmpp() {
        RmppHeader::SIZE
    } else {
        MadHeader::SIZE
    };
    match class.key_offset() {
        Some(key) => key..key + KEY_SIZE,
        None if class.data_offset() >= start + KEY_SIZE => start..class.data_offset(),
        None => 0..0,
    }
}

/// Whether the data of a MAD of class 0x0c is taken to follow NVIDIA's key, though the class's data
/// offset is the key's own. Only a layout that is declared for this class says otherwise.
pub(super) fn precedes_data(mad: &MadView<'_>, entry: Option<&Entry>) -> bool {
    const GENERAL: [AttributeId; 3] = [ClassPortInfo::ID, Notice::ID, InformInfo::ID];
    mad.mgmt_class() == MlnxNodeToNode::ID.mgmt_class()
        && (entry.and_then(Entry::schema).is_none() || GENERAL.contains(&mad.attribute_id()))
}

/// The notice, unless a key lies where [`MadView::notice`] would read it.
pub(super) fn notice_in<'a>(mad: &MadView<'a>) -> Option<NoticeView<'a>> {
    mad.notice().ok().filter(|_| !precedes_data(mad, None))
}

/// The bytes of a message that must not appear in hexadecimal: the class's key, and secret data.
pub(super) struct Keys([Range<usize>; 2]);

impl Keys {
    pub(super) fn in_class(class: MgmtClass) -> Self {
        Self([key_bytes(class), 0..0])
    }

    /// For bytes that are read as a layout of the caller's choice.
    pub(super) fn in_layout(registry: Registry<'_>, layout: &LayoutView<'_>) -> Self {
        let ranges = match MadHeader::view(layout.bytes) {
            Ok(header) if is_whole_mad(layout) => {
                let mad = MadView::parse(layout.bytes).ok();
                let secret_data = mad.filter(|mad| {
                    mad.notice().is_ok() || registry.attribute(mad).is_some_and(Entry::has_secret)
                });
                let start = header.mgmt_class().data_offset();
                let end = start + secret_data.map_or(0, |mad| mad.data().len());
                [key_bytes(header.mgmt_class()), start..end]
            }
            _ => [0..0, 0..0],
        };
        Self(ranges.map(|bytes| {
            if is_zero(layout.part(bytes.clone())) {
                0..0
            } else {
                bytes
            }
        }))
    }

    /// Whether a key has any of these bits of a layout.
    pub(super) fn touch(&self, layout: &LayoutView<'_>, bits: &Range<usize>) -> bool {
        let (start, end) = (
            layout.offset + bits.start / 8,
            layout.offset + bits.end.div_ceil(8),
        );
        self.0
            .iter()
            .any(|key| key.start.max(start) < key.end.min(end))
    }
}

/// Whether bytes after a layout may hold a key: that of a second record, or of the rest of a MAD.
pub(super) fn may_follow(schema: &'static Schema) -> bool {
    schema.holds_secret(0..schema.size() * 8) || opens_mad(schema)
}

fn is_whole_mad(layout: &LayoutView<'_>) -> bool {
    layout.schema.size() == Mad::SIZE && opens_mad(layout.schema)
}

fn opens_mad(schema: &'static Schema) -> bool {
    let headers = [
        MadHeader::SCHEMA,
        MadHeaderDirected::SCHEMA,
        RmppHeader::SCHEMA,
        SaHeader::SCHEMA,
    ];
    let first = schema.fields().first().map(|field| field.kind());
    headers.contains(&schema)
        || matches!(first, Some(FieldKind::Layout(header)) if headers.contains(&header))
}
