use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::Deref;
use core::slice::ChunksExact;

use ib_layout::{IbLayout, IbWire};

use crate::sa::{Record, SaHeader};
use crate::{MadError, MadView};

/// An iterator over the records of an SA reply, read in place.
///
/// It steps by the reply's AttributeOffset, so it reads a peer whose records are longer than ours, or
/// an older and shorter revision.
///
/// ```
/// use ib_mad_types::sa::{PathRecord, PathRecordWire, Query};
/// use ib_mad_types::{Lid, MadView};
///
/// # let mut buffer = [0; 1024];
/// # let mut writer = Query::<PathRecord>::new().get_table().view().reply()?.table::<PathRecord>(&mut buffer)?;
/// # for lid in 1..=5 { writer.push(&PathRecordWire::default().with_dlid(Lid(lid)))?; }
/// # let received = writer.finish();
/// let reply = MadView::parse(received)?;
/// reply.check_status()?;
/// let lids: Vec<Lid> = reply.table::<PathRecord>()?.map(|path| path.dlid()).collect();
/// assert_eq!(lids, [1, 2, 3, 4, 5].map(Lid));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use = "iterators are lazy"]
pub struct Table<'a, R> {
    records: ChunksExact<'a, u8>,
    record: PhantomData<fn() -> R>,
}

impl<'a> MadView<'a> {
    /// The records of an SA reply. The reply to a Get, Set or Delete has one, and a refusal none.
    ///
    /// Without RMPP lengths, only the number of bytes tells how many records there are. So a table
    /// that was padded seems to end in records of zeroes, and one that was cut leaves a
    /// [`remainder`](Table::remainder).
    ///
    /// # Errors
    ///
    /// As for [`raw_table`](Self::raw_table), if the MAD has another attribute, if AttributeOffset
    /// gives less than half of a record, and if a record without one is cut short.
    #[inline]
    pub fn table<R: Record>(&self) -> Result<Table<'a, R>, MadError> {
        self.require::<R>()?;
        let table = self.raw_table()?;
        let (records, stride) = (table.records(), table.stride());
        if stride < R::SIZE && records.len() != 0 {
            if stride < R::SIZE.div_ceil(2) {
                return Err(MadError::AttributeOffset {
                    stride,
                    available: self.data().len(),
                });
            }
            // Only AttributeOffset tells a shorter revision from a record that was cut.
            if self.sa_header("table")?.attribute_offset() == 0 {
                return Err(MadError::Truncated {
                    part: const { R::SCHEMA.name() },
                    needed: SaHeader::SIZE + R::SIZE,
                    available: SaHeader::SIZE + stride,
                });
            }
        }
        Ok(Table {
            records,
            record: PhantomData,
        })
    }
}

impl<'a, R> Table<'a, R> {
    /// The bytes after the last whole record. Unless they are padding, the reply was cut short.
    #[inline]
    pub fn remainder(&self) -> &'a [u8] {
        self.records.remainder()
    }
}

impl<'a, R: IbLayout> Iterator for Table<'a, R> {
    type Item = RecordRef<'a, R>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.records.next().map(RecordRef::new)
    }

    #[inline]
    fn nth(&mut self, index: usize) -> Option<Self::Item> {
        self.records.nth(index).map(RecordRef::new)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.records.size_hint()
    }
}

impl<R: IbLayout> DoubleEndedIterator for Table<'_, R> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.records.next_back().map(RecordRef::new)
    }
}

impl<R: IbLayout> ExactSizeIterator for Table<'_, R> {}

impl<R: IbLayout> FusedIterator for Table<'_, R> {}

impl<R> Clone for Table<'_, R> {
    fn clone(&self) -> Self {
        Self {
            records: self.records.clone(),
            record: PhantomData,
        }
    }
}

impl<R: IbLayout> fmt::Debug for Table<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// One record of a [`Table`]. It derefs to the record's wire type.
///
/// Only a record of a shorter revision is copied, and the fields that it lacks read as zero.
pub struct RecordRef<'a, R: IbLayout> {
    bytes: &'a [u8],
    wire: Wire<'a, R::Wire>,
}

#[derive(Clone, Copy)]
enum Wire<'a, W> {
    InPlace(&'a W),
    Padded(W),
}

impl<'a, R: IbLayout> RecordRef<'a, R> {
    #[inline]
    fn new(bytes: &'a [u8]) -> Self {
        let wire = R::view(bytes).map_or_else(|_| Wire::Padded(padded::<R>(bytes)), Wire::InPlace);
        Self { bytes, wire }
    }

    /// The bytes as the peer sent them, with any padding and any fields newer than ours.
    #[inline]
    pub const fn as_sent(&self) -> &'a [u8] {
        self.bytes
    }
}

#[inline]
fn padded<R: IbLayout>(short: &[u8]) -> R::Wire {
    let mut wire = R::Wire::default();
    wire.as_bytes_mut()[..short.len()].copy_from_slice(short);
    wire
}

impl<R: IbLayout> Deref for RecordRef<'_, R> {
    type Target = R::Wire;

    #[inline]
    fn deref(&self) -> &R::Wire {
        match &self.wire {
            Wire::InPlace(wire) => wire,
            Wire::Padded(wire) => wire,
        }
    }
}

impl<R: IbLayout> Clone for RecordRef<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: IbLayout> Copy for RecordRef<'_, R> {}

impl<R: IbLayout> fmt::Debug for RecordRef<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
