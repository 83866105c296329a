//! The fields around the attribute, as one flat group whatever the class.

use core::ops::Range;

use ib_layout::__listing::{Content, FromFn, Hooks, Placed, Shape, Value, Walk, is_zero};
use ib_layout::IbLayout;

use super::{Message, words};
use crate::ManagementKey;
use crate::common::{MadHeader, MgmtClass, Status};
use crate::modifier::RawModifier;
use crate::rmpp::{NO_RESP_TIME, RmppAck, RmppData, RmppHeader, RmppType};
use crate::sa::SaHeader;
use crate::smp::{MadHeaderDirected, MadHeaderDirectedWire, SmpDirectedRoute};

const HEADER: &str = "header";
const KEY_SIZE: usize = size_of::<ManagementKey>();

impl Message<'_> {
    fn whole(&self) -> Placed<'_> {
        Placed::new(self.mad.mgmt_class().mad_schema(), self.mad.bytes(), 0)
    }

    pub(super) fn walk_header(&self, walk: &mut Walk<'_>) {
        // Some attributes start on top of the key, and have it as reserved.
        let key_end = self
            .mad
            .mgmt_class()
            .key_offset()
            .map_or(0, |key| key + KEY_SIZE);
        let end = self
            .data_offset()
            .max(key_end)
            .min(self.whole().schema.size());
        walk.open(HEADER.into(), Shape::Section("Header"), None);
        // Where the class has no layout, its own header is the start of a field of bytes.
        let whole = self.whole();
        let straddles = |field: &&ib_layout::schema::Field| {
            field.offset() < end * 8 && field.offset() + field.total_bits() > end * 8
        };
        let known = whole
            .schema
            .fields()
            .iter()
            .find(straddles)
            .map_or(end, |field| field.offset() / 8);
        walk.fields_in(&whole, 0..known * 8, self);
        walk.unnamed("reserved", known, whole.part(known..end), true);
        walk.sink.close();
    }

    /// Reports what follows the data of an SMP.
    pub(super) fn walk_trailer(&self, walk: &mut Walk<'_>) {
        let (class, whole) = (self.mad.mgmt_class(), self.whole());
        let (start, end) = (class.data_end(), whole.schema.size());
        if !class.is_smp() || whole.bytes.len() <= start {
            return;
        }
        let is_directed = class == MgmtClass::SUBN_DIRECTED_ROUTE;
        if is_directed {
            walk.open(HEADER.into(), Shape::Section("Directed route"), None);
        }
        walk.fields_in(&whole, start * 8..end * 8, self);
        if is_directed || whole.bytes.len() > end {
            walk.end(&whole, end);
        }
        if is_directed {
            walk.sink.close();
        }
    }

    /// Reports a field of the common header, in either of its forms.
    fn common(&self, walk: &mut Walk<'_>, layout: &Placed<'_>, value: &Value<'_>) {
        let is_at = |offset| value.offset == offset;
        if value.get::<Status>().is_some() {
            if let Err(error) = self.mad.check_status() {
                return walk.sink.value(&value.named(&words::status(&error)));
            }
        } else if is_at(MadHeader::ATTRIBUTE_ID.offset()) {
            if let Some(entry) = self.entry {
                return walk.sink.value(&value.named(&entry.name()));
            }
        } else if is_at(MadHeader::ATTRIBUTE_MODIFIER.offset()) {
            if let Some(modifier) = self.modifier() {
                return walk.sink.value(&value.named(&modifier));
            }
        } else if layout.has_at(value, MadHeaderDirected::D) {
            let is_returning = MadHeaderDirectedWire(self.mad.header().0).d();
            let direction = if is_returning {
                "returning"
            } else {
                "outbound"
            };
            return walk.sink.value(&value.remarked(&direction));
        }
        walk.sink.value(value);
    }

    /// The attribute modifier as fields, if it has any to show.
    pub(super) fn modifier(&self) -> Option<words::Settings<'_>> {
        let schema = self
            .entry?
            .modifier_schema()
            .filter(|&schema| schema != RawModifier::SCHEMA)?;
        let bytes = &self.mad.header().0[MadHeader::ATTRIBUTE_MODIFIER.byte_offset()..];
        words::Settings::new(schema, bytes)
    }

    /// Reports a field of the RMPP header under the name that the kind of packet gives it.
    fn rmpp(&self, walk: &mut Walk<'_>, layout: &Placed<'_>, value: &Value<'_>) {
        let (data1, data2) = match self.rmpp_header().map(|header| header.rmpp_type()) {
            Some(RmppType::DATA) => (RmppData::SEGMENT_NUMBER, RmppData::PAYLOAD_LENGTH.name()),
            Some(RmppType::ACK) => (RmppData::SEGMENT_NUMBER, RmppAck::NEW_WINDOW_LAST.name()),
            _ => return walk.sink.value(value),
        };
        let renamed = |name: &'static str| Value {
            name: name.into(),
            ..*value
        };
        if layout.has_at(value, RmppHeader::DATA1) {
            walk.sink.value(&renamed(data1.name()));
        } else if layout.has_at(value, RmppHeader::DATA2) {
            walk.sink.value(&renamed(data2));
        } else if value.get() == Some(NO_RESP_TIME) {
            walk.sink.value(&value.remarked(&"none given"));
        } else {
            words::report_with_units(walk, value);
        }
    }

    fn sa(&self, walk: &mut Walk<'_>, layout: &Placed<'_>, value: &Value<'_>) {
        if layout.has_at(value, SaHeader::COMPONENT_MASK) {
            if let Some((schema, mask)) = self.components() {
                return walk
                    .sink
                    .value(&value.named(&words::components(schema, mask)));
            }
        } else if layout.has_at(value, SaHeader::ATTRIBUTE_OFFSET) {
            if let stride @ 1.. = self.stride() {
                let bytes = FromFn(|f| write!(f, "{stride} bytes a record"));
                return walk.sink.value(&value.remarked(&bytes));
            }
        }
        walk.sink.value(value);
    }

    fn path(&self, walk: &mut Walk<'_>, value: &Value<'_>, entries: &[u8]) {
        let hop_count = MadHeaderDirectedWire(self.mad.header().0).hop_count();
        match words::path(entries, hop_count) {
            // On its way out, an SMP has yet to collect its way back.
            Some(path) if hop_count == 0 || !is_zero(entries) => {
                walk.sink.value(&value.named(&path))
            }
            _ => walk.sink.value(value),
        }
    }
}

impl Hooks for Message<'_> {
    fn value(&self, walk: &mut Walk<'_>, layout: &Placed<'_>, value: &Value<'_>) {
        match value.content {
            _ if value.offset < MadHeader::SIZE * 8 => self.common(walk, layout, value),
            _ if layout.schema == RmppHeader::SCHEMA => self.rmpp(walk, layout, value),
            _ if layout.schema == SaHeader::SCHEMA => self.sa(walk, layout, value),
            Content::Bytes(entries) if layout.schema == SmpDirectedRoute::SCHEMA => {
                self.path(walk, value, entries)
            }
            _ => words::report_with_units(walk, value),
        }
    }

    fn nested(&self, walk: &mut Walk<'_>, name: &str, layout: &Placed<'_>) {
        let rmpp = MadHeader::SIZE..RmppHeader::SIZE;
        if layout.schema != RmppHeader::SCHEMA || !is_zero(layout.part(rmpp.clone())) {
            return walk.fields(layout, self);
        }
        walk.fields_in(layout, 0..rmpp.start * 8, self);
        if !walk.sink.fold_zeros(name, None) {
            walk.fields_in(layout, rmpp.start * 8..rmpp.end * 8, self);
        }
    }

    /// Some classes have a key where their layouts, for want of a source, have a reserved range.
    fn hides(&self, layout: &Placed<'_>, bits: &Range<usize>) -> bool {
        let class = self.mad.mgmt_class();
        class.key_offset().is_none()
            && bits.len() >= KEY_SIZE * 8
            && layout
                .schema
                .reserved()
                .any(|range| range.start <= bits.start && bits.end <= range.end)
    }
}
