//! What a MAD's RMPP header says about how much of a message it holds.

use ib_layout::IbLayout;

use super::{MadError, MadView};
use crate::common::{Method, MgmtClass};
use crate::rmpp::{RmppFlags, RmppHeader, RmppHeaderWire, RmppType};
use crate::sa::SaHeader;

impl<'a> MadView<'a> {
    /// Whether the RMPP header has the Active flag, whatever its version.
    #[inline]
    pub(crate) fn is_rmpp_active(&self) -> bool {
        let is_active = |header: &RmppHeaderWire| header.rmpp_flags().contains(RmppFlags::ACTIVE);
        self.mgmt_class().uses_rmpp() && RmppHeader::view(self.as_bytes()).is_ok_and(is_active)
    }

    /// The RMPP header, if the MAD takes part in a transfer. Active with version 0 does not: that is
    /// how simulators pass a whole reply.
    #[inline]
    pub(crate) fn transfer_header(&self) -> Option<&'a RmppHeaderWire> {
        let header = RmppHeader::view(self.as_bytes()).ok()?;
        (self.is_rmpp_active() && header.rmpp_version() != 0).then_some(header)
    }

    pub(super) fn is_rmpp_control(&self) -> bool {
        self.transfer_header()
            .is_some_and(|header| header.rmpp_type() != RmppType::DATA)
    }

    /// The RMPP header if the MAD starts a transfer, or `None` if it stands alone.
    #[inline]
    pub(crate) fn first_segment(&self) -> Result<Option<&'a RmppHeaderWire>, MadError> {
        match self.transfer_header() {
            Some(header)
                if header.rmpp_type() != RmppType::DATA
                    || !header.rmpp_flags().contains(RmppFlags::FIRST) =>
            {
                Err(MadError::NotFirstSegment {
                    rmpp_type: header.rmpp_type(),
                })
            }
            header => Ok(header),
        }
    }

    /// Whether the SA answers with a table under this method.
    #[inline]
    pub(crate) fn has_table_method(&self) -> bool {
        self.mgmt_class() == MgmtClass::SUBN_ADM
            && matches!(
                self.method(),
                Method::GET_TABLE_RESP | Method::GET_MULTI_RESP
            )
    }

    /// The bytes, less any padding that RMPP tells of, if the message starts here and has data.
    #[inline]
    pub(super) fn message_start(&self) -> Result<&'a [u8], MadError> {
        let mut bytes = self.as_bytes();
        if !self.is_rmpp_active() {
            return Ok(bytes);
        }
        if let Some(only) = self
            .first_segment()?
            .filter(|header| header.rmpp_flags().contains(RmppFlags::LAST))
        {
            let end = (only.data2() as usize).saturating_add(RmppHeader::SIZE);
            bytes = bytes.get(..end).unwrap_or(bytes);
        }
        match SaHeader::view_with_rest(bytes) {
            Ok((header, data))
                if self.has_table_method()
                    && (data.is_empty() || header.attribute_offset() == 0) =>
            {
                Err(MadError::NoRecords)
            }
            _ => Ok(bytes),
        }
    }
}
