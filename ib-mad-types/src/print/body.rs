//! What follows the headers: an attribute, a table of them, or bytes.

use ib_layout::{IbLayout, Text};

use super::Message;
use super::engine::{Form, Group, LayoutView, Name, Value, Walk, is_zero};
use super::keys;
use super::readings::Readings;
use crate::common::{Mad, Method};
use crate::sa::MultiPathRecord;
use crate::vendor::{OpenIbPing, OpenIbSysStatCpuInfo, OpenIbSysStatHostInfo};
use crate::{Entry, Gid, Part};

pub(super) const DATA: &str = "data";

impl<'a> Message<'a> {
    /// Whether the data starts with the first record of a table.
    pub(super) fn is_table(&self) -> bool {
        self.mad.has_table_method() && matches!(self.mad.part(), Part::Whole | Part::First)
    }

    /// The data, and whatever follows the end that RMPP gives it.
    pub(super) fn data(&self) -> (&'a [u8], &'a [u8]) {
        let (class, bytes) = (self.mad.mgmt_class(), self.mad.as_bytes());
        let all = &bytes[..class.data_offset() + self.mad.data().len()];
        let data = all.get(self.data_offset()..).unwrap_or_default();
        if let Some(Ok(table)) = self.is_table().then(|| self.mad.raw_table()) {
            let len = table.records().len() * table.stride() + table.remainder().len();
            return data.split_at(len.min(data.len()));
        }
        let len = self.mad.unpadded().len().checked_sub(self.data_offset());
        len.filter(|_| bytes.len() <= Mad::SIZE)
            .and_then(|len| data.split_at_checked(len))
            .unwrap_or((data, &[]))
    }

    pub(super) fn walk_body(&self, walk: &mut Walk<'_>) {
        let (data, padding) = self.data();
        let offset = self.data_offset();
        let (part, is_secret) = (self.mad.part(), || self.may_hold_secret());
        match (part, self.schema()) {
            (Part::Control, _) => walk.unnamed("unused", offset, data, is_secret),
            _ if self.is_table() => self.walk_table(walk),
            (Part::Later, _) | (_, None) => self.walk_bytes(walk, None, offset, data),
            (_, Some(schema)) => self.walk_attribute(walk, &LayoutView::new(schema, data, offset)),
        }
        walk.unnamed("unused", offset + data.len(), padding, is_secret);
        if let (Part::First | Part::Later, Some(header)) = (part, self.mad.transfer_header()) {
            let number = header.data1();
            walk.report.note(&format_args!(
                "this is only segment {number} of a longer message"
            ));
        }
    }

    fn walk_attribute(&self, walk: &mut Walk<'_>, layout: &LayoutView<'_>) {
        #[cfg(feature = "nvidia")]
        if self.walk_register(walk, layout) {
            return;
        }
        let is_question = matches!(self.mad.method(), Method::GET | Method::GET_TABLE);
        let is_blank =
            is_question && layout.bytes.len() >= layout.schema.size() && is_zero(layout.bytes);
        if !(is_blank && walk.report.fold_zeros(layout.schema.name(), None)) {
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
        walk.report
            .open(Name { base: "", index }, Group::Section(self.title(), None));
        let form = walk.hex(bytes, self.may_hold_secret());
        walk.report.value(&Value::bytes(
            Name { base: DATA, index },
            offset,
            bytes,
            form,
        ));
        walk.report.close();
    }

    pub(super) fn title(&self) -> &'static str {
        self.entry.map_or("Unknown attribute", |entry| entry.name())
    }

    /// Whether there may be a secret in data whose fields cannot be told.
    pub(super) fn may_hold_secret(&self) -> bool {
        self.entry.is_some_and(Entry::has_secret)
    }

    pub(super) fn readings(&self) -> Readings<'a> {
        Readings::in_mad(self.printer.registry, self.mad)
    }
}

/// Reports one attribute or record, and what follows it.
pub(super) fn attribute(
    walk: &mut Walk<'_>,
    name: Name<'_>,
    layout: &LayoutView<'_>,
    readings: &Readings<'_>,
) {
    let schema = layout.schema;
    walk.report
        .open(name, Group::Section(schema.name(), Some(schema)));
    if let Some(name) = open_ended_text(layout) {
        let form = Form::Text(Text::new(layout.bytes));
        walk.report.value(&Value::bytes(
            name.into(),
            layout.offset,
            layout.bytes,
            form,
        ));
        return walk.report.close();
    }
    walk.fields(layout, readings);
    let size = if schema == MultiPathRecord::SCHEMA {
        multi_path_gids(walk, layout)
    } else {
        schema.size()
    };
    walk.end(layout, size, || keys::may_follow(schema));
    walk.report.close();
}

/// The name of an attribute's only field, if that is a text that goes on past the layout's end.
fn open_ended_text(layout: &LayoutView<'_>) -> Option<&'static str> {
    let texts = [
        OpenIbPing::SCHEMA,
        OpenIbSysStatHostInfo::SCHEMA,
        OpenIbSysStatCpuInfo::SCHEMA,
    ];
    let is_longer = layout.bytes.len() > layout.schema.size();
    (is_longer && texts.contains(&layout.schema)).then(|| layout.schema.fields()[0].name())
}

/// Reports the GIDs after the head of a MultiPathRecord, and returns the size that it has with them.
fn multi_path_gids(walk: &mut Walk<'_>, layout: &LayoutView<'_>) -> usize {
    let mut start = MultiPathRecord::SIZE;
    let Ok(head) = MultiPathRecord::view(layout.bytes) else {
        return start;
    };
    for (name, count) in [("sgid", head.sgid_count()), ("dgid", head.dgid_count())] {
        for index in 0..count.into() {
            let bytes = layout.part(start..start + size_of::<Gid>());
            let (name, offset) = (Name::element(name, index), layout.offset + start);
            match bytes.try_into() {
                Ok(gid) => {
                    walk.report
                        .value(&Value::bytes(name, offset, bytes, Form::Words(&Gid(gid))))
                }
                Err(_) => walk.unnamed("partial", offset, bytes, || false),
            }
            start += size_of::<Gid>();
        }
    }
    start
}
