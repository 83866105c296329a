//! A layout somewhere in a message, and the reading of its bytes.

use core::ops::Range;

use super::item::Value;
use crate::schema::{Field, Schema};
use crate::{IbLayout, Key};

#[inline]
pub fn is_zero(bytes: &[u8]) -> bool {
    // With no early exit this takes many bytes at a time.
    bytes.iter().fold(0, |all, byte| all | byte) == 0
}

/// A layout somewhere in a message.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub schema: &'static Schema,
    /// From its start. They may end before it does, or go on after it.
    pub bytes: &'a [u8],
    /// In bytes, from the start of the message.
    pub offset: usize,
    /// Whether a field around it is a secret.
    pub(super) secret: bool,
}

impl<'a> Placed<'a> {
    pub const fn new(schema: &'static Schema, bytes: &'a [u8], offset: usize) -> Self {
        Self {
            schema,
            bytes,
            offset,
            secret: false,
        }
    }

    /// The layout `schema`, which starts `start` bytes into this one.
    pub fn inner(&self, schema: &'static Schema, start: usize) -> Self {
        Self {
            schema,
            bytes: self.part(start..usize::MAX),
            offset: self.offset + start,
            secret: self.secret,
        }
    }

    /// As much of a range of bytes as is there.
    #[inline]
    pub fn part(&self, range: Range<usize>) -> &'a [u8] {
        let end = range.end.min(self.bytes.len());
        self.bytes.get(range.start..end).unwrap_or_default()
    }

    /// Whether `value`, which was found in this layout, is the field that `key` names.
    #[inline]
    pub fn has_at<L: IbLayout, T>(&self, value: &Value<'_>, key: Key<L, T>) -> bool {
        self.schema == L::SCHEMA && value.offset == self.offset * 8 + key.offset()
    }

    /// Reads bits if they are there and one load covers them. Their position is not a constant, so
    /// a wide load beats choosing the narrowest.
    #[inline(always)]
    pub(super) fn read_word(&self, offset: usize, bits: usize) -> Option<u64> {
        let first = (offset / 8).min(self.bytes.len().checked_sub(size_of::<u64>())?);
        let (word, skipped) = (self.bytes[first..].first_chunk()?, offset - first * 8);
        (skipped + bits <= 64).then(|| u64::from_be_bytes(*word) << skipped >> (64 - bits))
    }

    pub(super) fn is_secret(&self, field: &Field) -> bool {
        self.secret || field.is_secret()
    }
}
