//! The one request of variable length.

use ib_layout::IbLayout;

use super::Query;
use crate::class::SubnAdm;
use crate::common::Method;
use crate::mad::front_mut;
use crate::rmpp::RmppFlags;
use crate::sa::{ComponentMask, MultiPathRecord, SaHeader};
use crate::{Gid, MadError, Request};

impl Query<MultiPathRecord> {
    /// A GetMulti, to be finished by [`with_gids`](Request::with_gids). The reply is a table of
    /// PathRecords.
    pub fn get_multi(&self) -> Request<SubnAdm, MultiPathRecord> {
        self.request(Method::GET_MULTI)
    }
}

impl Request<SubnAdm, MultiPathRecord> {
    /// Writes the request and its GIDs to `buffer`, and returns the part to send. The counts and their
    /// component bits are filled in.
    ///
    /// The result is an RMPP message, like a [table](crate::sa::TableWriter::finish).
    ///
    /// # Errors
    ///
    /// If there are more than 255 GIDs of either kind, or the buffer is too small.
    pub fn with_gids<'a>(
        mut self,
        sources: &[Gid],
        destinations: &[Gid],
        buffer: &'a mut [u8],
    ) -> Result<&'a [u8], MadError> {
        const HEAD: usize = SaHeader::SIZE + MultiPathRecord::SIZE;
        let count =
            |gids: &[Gid]| u8::try_from(gids.len()).map_err(|_| MadError::TooManyGids(gids.len()));
        self.attribute_mut().set_sgid_count(count(sources)?);
        self.attribute_mut().set_dgid_count(count(destinations)?);
        let header = front_mut::<SaHeader>(self.mad_mut());
        let counts =
            ComponentMask::of(MultiPathRecord::SGID_COUNT).with(MultiPathRecord::DGID_COUNT);
        header.set_component_mask(header.component_mask() | counts.bits());
        header.rmpp_header_mut().set_rmpp_flags(RmppFlags::ACTIVE);

        let (needed, available) = (
            HEAD + size_of_val(sources) + size_of_val(destinations),
            buffer.len(),
        );
        let message = buffer
            .get_mut(..needed)
            .ok_or(MadError::BufferTooSmall { needed, available })?;
        let (head, rest) = message.split_at_mut(HEAD);
        head.copy_from_slice(&self.as_bytes()[..HEAD]);
        for (place, gid) in rest
            .chunks_exact_mut(size_of::<Gid>())
            .zip(sources.iter().chain(destinations))
        {
            place.copy_from_slice(&gid.0);
        }
        Ok(message)
    }
}
