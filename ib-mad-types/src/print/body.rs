//! What follows the headers: an attribute, a table of them, or bytes.

use ib_layout::__listing::{Content, Form, Name, Placed, Shape, Value, Walk, is_zero};
use ib_layout::{IbLayout, Text};

use super::Message;
use super::keys::{self, has_secret};
use super::readings::Readings;
use crate::Gid;
use crate::common::{Mad, Method};
use crate::rmpp::{RmppFlags, RmppHeader, RmppHeaderWire, RmppType};
use crate::sa::MultiPathRecord;
use crate::vendor::{OpenIbPing, OpenIbSysStatCpuInfo, OpenIbSysStatHostInfo};

pub(super) const DATA: &str = "data";

/// What the bytes after the headers are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Body {
    Attribute,
    Table,
    /// A piece from inside an RMPP message, which may start in the middle of a record.
    LaterSegment,
    /// An RMPP Ack, Stop or Abort, which has no attribute.
    Control,
}

impl<'a> Message<'a> {
    pub(super) fn rmpp_header(&self) -> Option<&'a RmppHeaderWire> {
        self.mad.transfer_header()
    }

    pub(super) fn body(&self) -> Body {
        match self.rmpp_header() {
            Some(header) if header.rmpp_type() != RmppType::DATA => Body::Control,
            Some(header) if !header.rmpp_flags().contains(RmppFlags::FIRST) => Body::LaterSegment,
            _ if self.mad.has_table_method() => Body::Table,
            _ => Body::Attribute,
        }
    }

    /// The data, and whatever follows the end that RMPP gives it.
    pub(super) fn data(&self) -> (&'a [u8], &'a [u8]) {
        let (class, bytes) = (self.mad.mgmt_class(), self.mad.as_bytes());
        let all = &bytes[..class.data_offset() + self.mad.data().len()];
        let data = all.get(self.data_offset()..).unwrap_or_default();
        if let (Body::Table, Ok(table)) = (self.body(), self.mad.raw_table()) {
            let len = table.records().len() * table.stride() + table.remainder().len();
            return data.split_at(len.min(data.len()));
        }
        let last = self.rmpp_header().filter(|header| {
            header.rmpp_type() == RmppType::DATA && header.rmpp_flags().contains(RmppFlags::LAST)
        });
        last.filter(|_| bytes.len() <= Mad::SIZE)
            .and_then(|header| {
                let end = (header.data2() as usize).checked_add(RmppHeader::SIZE)?;
                data.split_at_checked(end.checked_sub(self.data_offset())?)
            })
            .unwrap_or((data, &[]))
    }

    pub(super) fn walk_body(&self, walk: &mut Walk<'_>) {
        let (data, padding) = self.data();
        let offset = self.data_offset();
        match (self.body(), self.schema()) {
            (Body::Control, _) => walk.unnamed("unused", offset, data, || self.may_hold_secret()),
            (Body::Table, _) => self.walk_table(walk),
            (Body::Attribute, Some(schema)) => {
                self.walk_attribute(walk, &Placed::new(schema, data, offset))
            }
            (Body::Attribute | Body::LaterSegment, _) => self.walk_bytes(walk, None, offset, data),
        }
        walk.unnamed("unused", offset + data.len(), padding, || {
            self.may_hold_secret()
        });

        let segment = self
            .rmpp_header()
            .filter(|header| header.rmpp_type() == RmppType::DATA);
        if let Some(number) = segment
            .filter(|_| !self.is_whole())
            .map(RmppHeaderWire::data1)
        {
            walk.sink.note(&format_args!(
                "this is only segment {number} of a longer message"
            ));
        }
    }

    /// Whether this is all of a message: it needed no more than one MAD, or has been reassembled.
    pub(super) fn is_whole(&self) -> bool {
        self.rmpp_header().is_none_or(|header| {
            let flags = header.rmpp_flags();
            let has_end = flags.contains(RmppFlags::LAST) || self.mad.as_bytes().len() > Mad::SIZE;
            header.rmpp_type() == RmppType::DATA && flags.contains(RmppFlags::FIRST) && has_end
        })
    }

    fn walk_attribute(&self, walk: &mut Walk<'_>, layout: &Placed<'_>) {
        let is_question = matches!(self.mad.method(), Method::GET | Method::GET_TABLE);
        let is_blank =
            is_question && layout.bytes.len() >= layout.schema.size() && is_zero(layout.bytes);
        if !(is_blank && walk.sink.fold_zeros(layout.schema.name(), None)) {
            attribute(walk, DATA.into(), layout, &self.readings());
        }
    }

    /// Reports data whose fields cannot be told.
    pub(super) fn walk_bytes(
        &self,
        walk: &mut Walk<'_>,
        index: Option<usize>,
        offset: usize,
        bytes: &[u8],
    ) {
        if bytes.is_empty() {
            return;
        }
        walk.open(Name { base: "", index }, Shape::Section(self.title()), None);
        let value = walk.byte_array(DATA, offset, bytes, self.may_hold_secret());
        walk.sink.value(&Value {
            name: Name { base: DATA, index },
            ..value
        });
        walk.sink.close();
    }

    pub(super) fn title(&self) -> &'static str {
        self.entry.map_or("Unknown attribute", |entry| entry.name())
    }

    /// Whether there may be a secret in data whose fields cannot be told.
    pub(super) fn may_hold_secret(&self) -> bool {
        self.entry.is_some_and(has_secret)
    }

    pub(super) fn readings(&self) -> Readings<'a> {
        Readings::in_mad(self.printer.registry, self.mad)
    }
}

/// Reports one attribute or record, and what follows it.
pub(super) fn attribute(
    walk: &mut Walk<'_>,
    name: Name<'_>,
    layout: &Placed<'_>,
    readings: &Readings<'_>,
) {
    let schema = layout.schema;
    walk.open(name, Shape::Section(schema.name()), Some(schema));
    if let Some(name) = open_ended_text(layout) {
        let value = walk.byte_array(name, layout.offset, layout.bytes, false);
        let form = Form::Text(Text::new(layout.bytes));
        walk.sink.value(&Value { form, ..value });
        return walk.sink.close();
    }
    walk.fields(layout, readings);
    let size = if schema == MultiPathRecord::SCHEMA {
        multi_path_gids(walk, layout)
    } else {
        schema.size()
    };
    match layout.bytes.get(size..) {
        Some(rest) => walk.unnamed("unused", layout.offset + size, rest, || {
            keys::may_follow(schema)
        }),
        None => walk.end(layout, size),
    }
    walk.sink.close();
}

/// The name of an attribute's only field, if that is a text that goes on past the layout's end.
fn open_ended_text(layout: &Placed<'_>) -> Option<&'static str> {
    let texts = [
        OpenIbPing::SCHEMA,
        OpenIbSysStatHostInfo::SCHEMA,
        OpenIbSysStatCpuInfo::SCHEMA,
    ];
    let is_longer = layout.bytes.len() > layout.schema.size();
    (is_longer && texts.contains(&layout.schema)).then(|| layout.schema.fields()[0].name())
}

/// Reports the GIDs after the head of a MultiPathRecord, and returns the size that it has with them.
fn multi_path_gids(walk: &mut Walk<'_>, layout: &Placed<'_>) -> usize {
    let mut start = MultiPathRecord::SIZE;
    let Ok(head) = MultiPathRecord::view(layout.bytes) else {
        return start;
    };
    for (name, count) in [("sgid", head.sgid_count()), ("dgid", head.dgid_count())] {
        for index in 0..count.into() {
            let bytes = layout.part(start..start + size_of::<Gid>());
            let offset = layout.offset + start;
            match bytes.try_into() {
                Ok(gid) => walk.sink.value(&Value {
                    name: Name::element(name, index),
                    offset: offset * 8,
                    bits: bytes.len() * 8,
                    content: Content::Bytes(bytes),
                    form: Form::Words(&Gid(gid)),
                }),
                Err(_) => walk.unnamed("partial", offset, bytes, || false),
            }
            start += size_of::<Gid>();
        }
    }
    start
}
