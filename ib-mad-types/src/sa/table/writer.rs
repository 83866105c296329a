use core::fmt;
use core::marker::PhantomData;

use ib_layout::IbLayout;

use crate::common::Mad;
use crate::rmpp::RmppFlags;
use crate::sa::{OFFSET_UNIT, Record, SaHeader, SaStatus, attribute_offset};
use crate::{MadError, Reply};

/// Writes an SA's table of records to the caller's buffer.
///
/// ```
/// use ib_mad_types::sa::{NodeRecord, NodeRecordWire, Query};
/// use ib_mad_types::{Lid, MadView};
///
/// let nodes = [1, 2, 3].map(|lid| NodeRecordWire::default().with_lid(Lid(lid)));
/// # let request = Query::new().with(NodeRecord::LID, Lid(2)).get_table();
/// # let received = request.as_bytes();
/// let request = MadView::parse(received)?;
/// let query = request.query::<NodeRecord>()?;
///
/// let mut buffer = [0; 4096];
/// let mut table = request.reply()?.table::<NodeRecord>(&mut buffer)?;
/// for node in nodes.iter().filter(|node| query.matches(node)) {
///     table.push(node)?;
/// }
/// assert_eq!(table.finish().len(), 56 + 112);
/// # Ok::<(), ib_mad_types::MadError>(())
/// ```
#[must_use = "`finish` gives the bytes to send"]
pub struct TableWriter<'a, R> {
    buffer: &'a mut [u8],
    len: usize,
    /// Whether the request was a Get, Set or Delete, whose reply has one record.
    is_single: bool,
    record: PhantomData<fn() -> R>,
}

impl Reply {
    /// Starts a table of `R` in `buffer`, with this reply's headers.
    ///
    /// The reply to a Get, Set or Delete takes exactly one record: see [`TableWriter::push`] and
    /// [`TableWriter::finish`].
    ///
    /// # Errors
    ///
    /// If the reply is not the SA's, or the buffer has no room for the headers.
    pub fn table<'a, R: Record>(
        &self,
        buffer: &'a mut [u8],
    ) -> Result<TableWriter<'a, R>, MadError> {
        let too_small = MadError::BufferTooSmall {
            needed: SaHeader::SIZE,
            available: buffer.len(),
        };
        let reply_header = *self.view().sa_header("table")?;
        let header = SaHeader::view_mut(buffer).map_err(|_| too_small)?;
        *header = reply_header.with_attribute_offset(attribute_offset::<R>());
        let is_single = !self.view().has_table_method();
        if !is_single || TableWriter::<R>::len_for(1) > Mad::SIZE {
            header.rmpp_header_mut().set_rmpp_flags(RmppFlags::ACTIVE);
        }
        header
            .rmpp_header_mut()
            .mad_header_mut()
            .set_attribute_id(R::ID);
        Ok(TableWriter {
            buffer,
            len: SaHeader::SIZE,
            is_single,
            record: PhantomData,
        })
    }
}

impl<'a, R: Record> TableWriter<'a, R> {
    const STRIDE: usize = attribute_offset::<R>() as usize * OFFSET_UNIT;

    /// The length of buffer that a table of this many records needs.
    pub const fn len_for(records: usize) -> usize {
        records
            .saturating_mul(Self::STRIDE)
            .saturating_add(SaHeader::SIZE)
    }

    /// Adds a record, padded with zeroes to a multiple of 8 bytes.
    ///
    /// # Errors
    ///
    /// If the buffer is full, or this is a second record in answer to a Get, Set or Delete. An SA
    /// refuses such a Get with [`SaStatus::TOO_MANY_RECORDS`]. The table so far stays whole.
    #[inline]
    pub fn push(&mut self, record: &R::Wire) -> Result<(), MadError> {
        if self.is_single && self.len > SaHeader::SIZE {
            return Err(MadError::TooManyRecords);
        }
        let (needed, available) = (self.len + Self::STRIDE, self.buffer.len());
        let place = self
            .buffer
            .get_mut(self.len..needed)
            .ok_or(MadError::BufferTooSmall { needed, available })?;
        let (fields, padding) = place.split_at_mut(R::SIZE);
        fields.copy_from_slice(record.as_ref());
        padding.fill(0);
        self.len = needed;
        Ok(())
    }

    /// The whole message.
    ///
    /// A table's RMPP header has only the Active flag, which is what `umad_send` takes. To cut it
    /// into segments yourself, see [`rmpp`](crate::rmpp).
    ///
    /// The reply to a Get, Set or Delete uses no RMPP if it fits in one MAD. Without a record, a
    /// status of success becomes [`SaStatus::NO_RECORDS`], as in OpenSM.
    #[must_use]
    pub fn finish(self) -> &'a [u8] {
        // With no stride, an empty table stays empty even if it is padded on the way.
        if let Ok((header, [])) = SaHeader::view_mut_with_rest(&mut self.buffer[..self.len]) {
            header.set_attribute_offset(0);
            let header = header.rmpp_header_mut().mad_header_mut();
            if self.is_single && header.status().is_success() {
                header.set_status(SaStatus::NO_RECORDS.into());
            }
        }
        &self.buffer[..self.len]
    }
}

impl<R> fmt::Debug for TableWriter<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TableWriter")
            .field("len", &self.len)
            .finish_non_exhaustive()
    }
}
