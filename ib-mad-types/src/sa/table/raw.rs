use core::fmt;
use core::slice::ChunksExact;

use ib_layout::IbLayout;

use super::OFFSET_UNIT;
use crate::common::Mad;
use crate::rmpp::{RmppFlags, RmppHeader, RmppHeaderWire};
use crate::sa::SaHeader;
use crate::{MadError, MadView};

/// RMPP counts the SA's own header as payload, once in each segment.
const HEADER_IN_PAYLOAD: usize = SaHeader::SIZE - RmppHeader::SIZE;
const SEGMENT_PAYLOAD: usize = Mad::SIZE - RmppHeader::SIZE;
const SEGMENT_DATA: usize = Mad::SIZE - SaHeader::SIZE;

/// The records of a table as bytes, for code that does not know their type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RawTable<'a> {
    data: &'a [u8],
    /// Zero only if there is no data.
    stride: usize,
}

impl<'a> MadView<'a> {
    /// The records of an SA reply as bytes. See [`table`](Self::table).
    ///
    /// If the reply to a Get, Set or Delete has no AttributeOffset, all its data is the one record.
    ///
    /// # Errors
    ///
    /// If the MAD is not the SA's or not a whole RMPP message, or if it has data and its
    /// AttributeOffset is longer than all of that or, in a table, zero.
    #[inline]
    pub fn raw_table(&self) -> Result<RawTable<'a>, MadError> {
        let mut stride = usize::from(self.sa_header("table")?.attribute_offset()) * OFFSET_UNIT;
        let mut data = &self.as_bytes()[SaHeader::SIZE..];
        let first_segment = self.first_segment()?;
        // A refusal echoes the query, with its RMPP header and AttributeOffset.
        if !self.status().is_success() {
            return Ok(RawTable { data: &[], stride });
        }
        if let Some(header) = first_segment {
            data = transferred(header, data)?;
        }
        if stride != 0 {
            if !self.has_table_method() {
                data = data.get(..stride).unwrap_or(data);
            }
        } else if self.method().is_response() && !self.has_table_method() {
            // A single record needs no AttributeOffset, and the echo of a Set has none.
            stride = data.len();
        } else if data.iter().all(|&byte| byte == 0) {
            // An empty reply may have been padded to a whole MAD.
            data = &[];
        }
        if !data.is_empty() && !(1..=data.len()).contains(&stride) {
            return Err(MadError::AttributeOffset {
                stride,
                available: data.len(),
            });
        }
        Ok(RawTable { data, stride })
    }
}

/// The part of `data` that the header of a transfer's first segment promises.
fn transferred<'a>(header: &RmppHeaderWire, data: &'a [u8]) -> Result<&'a [u8], MadError> {
    let payload_length = header.data2();
    let available = SaHeader::SIZE + data.len();
    let is_only = header.rmpp_flags().contains(RmppFlags::LAST);
    if !is_only && available <= Mad::SIZE {
        return Err(MadError::NotReassembled);
    }
    // The sender of several segments need not give the total.
    if !is_only && payload_length == 0 {
        return Ok(data);
    }
    let payload = payload_length as usize;
    let segments = if is_only {
        1
    } else {
        payload.div_ceil(SEGMENT_PAYLOAD)
    };
    payload
        .checked_sub(segments * HEADER_IN_PAYLOAD)
        .and_then(|len| data.get(..len))
        // Only the last segment's padding may follow.
        .filter(|used| used.len() == data.len() || data.len() <= segments * SEGMENT_DATA)
        .ok_or(MadError::PayloadLength {
            payload_length,
            available,
        })
}

impl<'a> RawTable<'a> {
    /// The distance between records in bytes. It may be zero if there are none.
    #[inline]
    pub const fn stride(&self) -> usize {
        self.stride
    }

    /// Each whole record, with its padding.
    #[inline]
    pub fn records(&self) -> ChunksExact<'a, u8> {
        self.data.chunks_exact(self.stride.max(1))
    }

    /// The bytes after the last whole record.
    #[inline]
    pub fn remainder(&self) -> &'a [u8] {
        self.records().remainder()
    }
}

impl fmt::Debug for RawTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RawTable")
            .field("stride", &self.stride)
            .field("records", &self.records().len())
            .finish_non_exhaustive()
    }
}
