//! A layout together with its bytes.

use core::ops::Range;

use crate::schema::Schema;
use crate::schema::cursor::{Scope, Spot};

/// A layout, and those of its bytes that a message has.
#[derive(Clone, Copy)]
pub struct LayoutView<'a> {
    pub schema: &'static Schema,
    /// From its start. They may end before it does, or go on after it.
    pub bytes: &'a [u8],
    /// In bytes, from the start of the message.
    pub offset: usize,
    /// Its offsets count from the start of `bytes`.
    pub scope: Scope<'static>,
}

impl<'a> LayoutView<'a> {
    pub const fn new(schema: &'static Schema, bytes: &'a [u8], offset: usize) -> Self {
        Self {
            schema,
            bytes,
            offset,
            scope: Scope::new(schema, 0),
        }
    }

    /// The layout at one of this layout's spots, if the bytes reach it.
    pub(super) fn inner(&self, spot: Spot) -> Option<Self> {
        let mut scope = spot.inner()?;
        let start = core::mem::take(&mut scope.offset);
        let bytes = self.bytes.get(start..).filter(|bytes| !bytes.is_empty())?;
        Some(Self {
            schema: scope.schema,
            bytes,
            offset: self.offset + start,
            scope,
        })
    }

    /// As much of a range of bytes as is there.
    pub fn part(&self, range: Range<usize>) -> &'a [u8] {
        let end = range.end.min(self.bytes.len());
        self.bytes.get(range.start..end).unwrap_or_default()
    }
}
