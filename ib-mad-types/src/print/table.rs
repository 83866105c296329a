//! The SA's tables and component masks.

use core::slice::Chunks;

use ib_layout::IbLayout;
use ib_layout::schema::Schema;

use super::Message;
use super::body::{DATA, attribute};
use super::engine::{Form, LayoutView, Name, Walk, is_zero};
use crate::common::Method;
use crate::sa::{MultiPathRecord, OFFSET_UNIT, PathRecord, SaHeaderWire, TraceRecord};

/// The records of a table. Unlike a [`RawTable`](crate::sa::RawTable), any bytes have some.
pub(super) struct Records<'a> {
    data: &'a [u8],
    stride: usize,
    /// How many bytes of `data` are records, rather than what filled the MAD after them.
    len: usize,
}

impl<'a> Records<'a> {
    /// The last may be cut short.
    pub(super) fn iter(&self) -> Chunks<'a, u8> {
        self.data[..self.len].chunks(self.stride)
    }
}

impl<'a> Message<'a> {
    pub(super) fn sa_header(&self) -> Option<&'a SaHeaderWire> {
        self.mad.sa_header("SA header").ok()
    }

    /// The distance between records that an SA MAD gives, or zero.
    pub(super) fn stride(&self) -> usize {
        let header = self.sa_header();
        header.map_or(0, |header| {
            usize::from(header.attribute_offset()) * OFFSET_UNIT
        })
    }

    /// The component mask if it selects anything, and the layout whose fields it numbers.
    pub(super) fn components(&self) -> Option<(&'static Schema, u64)> {
        let mask = self.sa_header()?.component_mask();
        // Two kinds of query are answered with another record, under the query's own mask.
        let schema = match self.schema()? {
            _ if self.mad.method() == Method::GET_MULTI_RESP => MultiPathRecord::SCHEMA,
            schema if schema == TraceRecord::SCHEMA => PathRecord::SCHEMA,
            schema => schema,
        };
        (mask != 0).then_some((schema, mask))
    }

    pub(super) fn records(&self) -> Records<'a> {
        let data = self.data().0;
        let size = self.entry.and_then(|entry| entry.size());
        let stride = match self.stride() {
            0 => size
                .unwrap_or(data.len())
                .max(1)
                .next_multiple_of(OFFSET_UNIT),
            stride => stride,
        };
        let len = if self.mad.transfer_header().is_some() && self.mad.raw_table().is_ok() {
            data.len()
        } else {
            // Without RMPP's length, only their zeros tell the padding from the records.
            let last = data.chunks(stride).rposition(|record| !is_zero(record));
            last.map_or(0, |last| data.len().min((last + 1) * stride))
        };
        Records { data, stride, len }
    }

    pub(super) fn walk_table(&self, walk: &mut Walk<'_>) {
        let (records, start) = (self.records(), self.data_offset());
        let (stride, count) = (records.stride, records.iter().len());
        if count != 0 && self.stride() == 0 {
            walk.report
                .note(&"attribute_offset is 0, so the distance between records is a guess");
        }
        // Records that overlap would show each other's secrets as plain fields.
        let overlaps = |schema: &Schema| schema.holds_secret(stride * 8..schema.size() * 8);
        let schema = self
            .schema()
            .filter(|&schema| stride >= schema.size() || !overlaps(schema));
        let readings = self.readings();
        let record = |index| records.iter().nth(index).unwrap_or_default();
        let is_blank = |index| record(index).len() == stride && is_zero(record(index));
        walk.folding(self.title(), count, is_blank, |walk, index| {
            let (bytes, offset) = (record(index), start + index * stride);
            match schema.map(|schema| LayoutView::new(schema, bytes, offset)) {
                Some(layout) => attribute(walk, Name::element(DATA, index), &layout, &readings),
                None => self.walk_bytes(walk, Some(index), offset, bytes),
            }
        });
        let padding = &records.data[records.len..];
        if count == 0 {
            walk.report.derived("records", &Form::Words(&"none"));
        } else if padding.len() >= stride {
            walk.report
                .fold_zeros(self.title(), Some(count..count + padding.len() / stride));
        }
        walk.unnamed("unused", start + records.len, padding, || {
            self.may_hold_secret()
        });
    }
}
