//! The fields around the attribute, as one flat group whatever the class.

use core::ops::Range;

use ib_layout::IbLayout;
use ib_layout::schema::Field;

use super::engine::{Content, FromFn, Group, Hooks, LayoutView, Value, Walk, is_zero};
use super::keys::Keys;
use super::{Message, words};
use crate::common::{MadHeader, MgmtClass, Status};
use crate::modifier::RawModifier;
use crate::rmpp::{NO_RESP_TIME, RmppAck, RmppData, RmppHeader, RmppType};
use crate::sa::SaHeader;
use crate::smp::{MadHeaderDirected, MadHeaderDirectedWire, SmpDirectedRoute};

const HEADER: &str = "header";

/// The offsets of the fields of the common header that may need more words than their schemas have.
const REWORDED: [usize; 4] = [
    MadHeader::STATUS.offset(),
    MadHeaderDirected::STATUS.offset(),
    MadHeader::ATTRIBUTE_ID.offset(),
    MadHeader::ATTRIBUTE_MODIFIER.offset(),
];

impl Message<'_> {
    fn whole(&self) -> LayoutView<'_> {
        LayoutView::new(self.mad.mgmt_class().mad_schema(), self.mad.as_bytes(), 0)
    }

    pub(super) fn walk_header(&self, walk: &mut Walk<'_>) {
        let (class, whole) = (self.mad.mgmt_class(), self.whole());
        // An attribute may start inside the class's headers.
        let end = self.data_offset().min(whole.bytes.len());
        walk.report
            .open(HEADER.into(), Group::Section("Header", None));

        // Some classes use RMPP, though their layouts do not have its header.
        let mut start = 0;
        let first_bits = whole.schema.fields().first().map_or(0, Field::bits);
        if class.uses_rmpp() && first_bits < RmppHeader::SIZE * 8 {
            let header = LayoutView::new(RmppHeader::SCHEMA, whole.bytes, 0);
            self.nested(walk, SaHeader::RMPP_HEADER.name(), &header);
            start = RmppHeader::SIZE;
        }
        // Where the attribute starts inside a field, that field is not a header's.
        let mut fields = whole.schema.fields().iter();
        let last = fields
            .rfind(|field| field.offset() < end * 8)
            .filter(|field| field.offset() + field.total_bits() > end * 8);
        let known = last.map_or(end, |field| field.offset() / 8).max(start);
        walk.fields_in(&whole, start * 8..known * 8, self);
        walk.unnamed("reserved", known, whole.part(known..end), || true);
        walk.report.close();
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
            walk.report
                .open(HEADER.into(), Group::Section("Directed route", None));
        }
        walk.fields_in(&whole, start * 8..end * 8, self);
        if is_directed || whole.bytes.len() > end {
            walk.end(&whole, end, || false);
        }
        if is_directed {
            walk.report.close();
        }
    }

    /// Reports a field of the common header, in either of its forms.
    #[inline(never)]
    fn common(&self, walk: &mut Walk<'_>, layout: &LayoutView<'_>, value: &Value<'_>) {
        let is_at = |offset| value.offset == offset;
        if value.get::<Status>().is_some() {
            if let Err(error) = self.mad.check_status() {
                return words::named(walk, value, &error.conditions());
            }
        } else if is_at(MadHeader::ATTRIBUTE_ID.offset()) {
            if let Some(entry) = self.entry {
                return words::named(walk, value, &entry.name());
            }
        } else if is_at(MadHeader::ATTRIBUTE_MODIFIER.offset()) {
            if let Some(modifier) = self.modifier() {
                return words::named(walk, value, &modifier);
            }
        } else if value.is(layout, MadHeaderDirected::D) {
            let is_returning = MadHeaderDirectedWire(self.mad.header().0).d();
            let direction = if is_returning {
                "returning"
            } else {
                "outbound"
            };
            return words::remarked(walk, value, &direction);
        }
        walk.report.value(value);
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
    #[inline(never)]
    fn rmpp(&self, walk: &mut Walk<'_>, layout: &LayoutView<'_>, value: &Value<'_>) {
        let (data1, data2) = match self.mad.transfer_header().map(|header| header.rmpp_type()) {
            Some(RmppType::DATA) => (RmppData::SEGMENT_NUMBER, RmppData::PAYLOAD_LENGTH.name()),
            Some(RmppType::ACK) => (RmppData::SEGMENT_NUMBER, RmppAck::NEW_WINDOW_LAST.name()),
            _ => return walk.report.value(value),
        };
        let renamed = |name: &'static str| Value {
            name: name.into(),
            ..*value
        };
        if value.is(layout, RmppHeader::DATA1) {
            walk.report.value(&renamed(data1.name()));
        } else if value.is(layout, RmppHeader::DATA2) {
            walk.report.value(&renamed(data2));
        } else if value.get() == Some(NO_RESP_TIME) {
            words::remarked(walk, value, &"none given");
        } else {
            words::report_with_units(walk, value);
        }
    }

    #[inline(never)]
    fn sa(&self, walk: &mut Walk<'_>, layout: &LayoutView<'_>, value: &Value<'_>) {
        if value.is(layout, SaHeader::COMPONENT_MASK) {
            if let Some((schema, mask)) = self.components() {
                return words::components(walk, value, schema, mask);
            }
        } else if value.is(layout, SaHeader::ATTRIBUTE_OFFSET) {
            if let stride @ 1.. = self.stride() {
                let bytes = FromFn(|f| write!(f, "{stride} bytes a record"));
                return words::remarked(walk, value, &bytes);
            }
        }
        walk.report.value(value);
    }

    #[inline(never)]
    fn path(&self, walk: &mut Walk<'_>, value: &Value<'_>, entries: &[u8]) {
        let hop_count = MadHeaderDirectedWire(self.mad.header().0).hop_count();
        match words::path(entries, hop_count) {
            // On its way out, an SMP has yet to collect its way back.
            Some(path) if hop_count == 0 || !is_zero(entries) => words::named(walk, value, &path),
            _ => walk.report.value(value),
        }
    }
}

impl Hooks for Message<'_> {
    // This runs for every field, so its rare cases are kept out of line.
    fn value(&self, walk: &mut Walk<'_>, layout: &LayoutView<'_>, value: &Value<'_>) {
        match value.content {
            _ if REWORDED.contains(&value.offset) => self.common(walk, layout, value),
            _ if layout.schema == RmppHeader::SCHEMA => self.rmpp(walk, layout, value),
            _ if layout.schema == SaHeader::SCHEMA => self.sa(walk, layout, value),
            Content::Bytes(entries) if layout.schema == SmpDirectedRoute::SCHEMA => {
                self.path(walk, value, entries)
            }
            _ => words::report_with_units(walk, value),
        }
    }

    /// Nested headers join the flat group, and an RMPP header that is not in use folds.
    fn nested(&self, walk: &mut Walk<'_>, name: &str, layout: &LayoutView<'_>) -> bool {
        let rmpp = MadHeader::SIZE..RmppHeader::SIZE;
        if layout.schema != RmppHeader::SCHEMA || !is_zero(layout.part(rmpp.clone())) {
            walk.fields(layout, self);
            return true;
        }
        walk.fields_in(layout, 0..rmpp.start * 8, self);
        if !walk.report.fold_zeros(name, None) {
            walk.fields_in(layout, rmpp.start * 8..rmpp.end * 8, self);
        }
        true
    }

    fn hides(&self, layout: &LayoutView<'_>, bits: &Range<usize>) -> bool {
        Keys::in_class(self.mad.mgmt_class()).touch(layout, bits)
    }
}
