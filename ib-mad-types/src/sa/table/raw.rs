use core::fmt;
use core::slice::ChunksExact;

use ib_layout::IbLayout;

use crate::common::{Mad, MgmtClass};
use crate::rmpp::{FULL_PAYLOAD, RmppHeaderWire, message_len};
use crate::sa::{OFFSET_UNIT, SaHeader};
use crate::{MadError, MadView, Part};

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
            if self.part() == Part::First {
                return Err(MadError::NotReassembled);
            }
            data = transferred(header, self.as_bytes())?;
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

/// The data of a whole RMPP message, if its length agrees with its header.
fn transferred<'a>(header: &RmppHeaderWire, message: &'a [u8]) -> Result<&'a [u8], MadError> {
    let (payload_length, available) = (header.data2(), message.len());
    let (len, segments) = match header.last_segment_len() {
        Some(len) => (len, 1),
        // The sender of several segments need not give the total.
        None if payload_length == 0 => (available, 0),
        None => (
            message_len(MgmtClass::SUBN_ADM, payload_length.into()) as usize,
            payload_length.div_ceil(FULL_PAYLOAD) as usize,
        ),
    };
    let padded_len = SaHeader::SIZE + segments * (Mad::SIZE - SaHeader::SIZE);
    message
        .get(SaHeader::SIZE..len)
        // Only the last segment's padding may follow.
        .filter(|_| len == available || available <= padded_len)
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
