//! What a MAD's RMPP header says about how much of a message it holds.

use ib_layout::IbLayout;

use super::{MadError, MadView};
use crate::common::{Mad, Method, MgmtClass};
use crate::rmpp::{RmppFlags, RmppHeader, RmppHeaderWire, RmppType};
use crate::sa::SaHeader;

/// How much of a message a MAD holds: see [`MadView::part`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// All of it: a MAD outside RMPP, a transfer's only segment, or a reassembled message.
    Whole,
    /// The first of several segments.
    First,
    /// Any other segment. Its data may start in the middle of a record.
    Later,
    /// None of it: an RMPP Ack, Stop or Abort, or a packet of an unknown type.
    Control,
}

impl<'a> MadView<'a> {
    /// How much of a message this is, by the RMPP header's type and flags.
    ///
    /// A MAD with RMPP version 0 is whole even if it is marked Active. OpenSM sets only that flag and
    /// leaves the rest to the kernel, so under a simulator its whole reply arrives that way.
    ///
    /// A transfer's only segment is whole, but its sender still waits for an Ack: see
    /// [`is_segment`](crate::rmpp::is_segment).
    #[inline]
    pub fn part(&self) -> Part {
        let Some(header) = self.transfer_header() else {
            return Part::Whole;
        };
        if header.rmpp_type() != RmppType::DATA {
            Part::Control
        } else if !header.has(RmppFlags::FIRST) {
            Part::Later
        } else if header.has(RmppFlags::LAST) || self.as_bytes().len() > Mad::SIZE {
            Part::Whole
        } else {
            Part::First
        }
    }

    /// The RMPP header, if the class has one and it is marked Active.
    #[inline]
    fn active_header(&self) -> Option<&'a RmppHeaderWire> {
        let header = RmppHeader::view(self.as_bytes()).ok()?;
        (self.mgmt_class().uses_rmpp() && header.has(RmppFlags::ACTIVE)).then_some(header)
    }

    /// The RMPP header, if the MAD takes part in a transfer.
    #[inline]
    pub(crate) fn transfer_header(&self) -> Option<&'a RmppHeaderWire> {
        self.active_header()
            .filter(|header| header.is_in_transfer())
    }

    /// The RMPP header if the MAD starts a transfer, or `None` if it stands alone.
    #[inline]
    pub(crate) fn first_segment(&self) -> Result<Option<&'a RmppHeaderWire>, MadError> {
        match (self.transfer_header(), self.part()) {
            (Some(header), Part::Later | Part::Control) => Err(MadError::NotFirstSegment {
                rmpp_type: header.rmpp_type(),
            }),
            (header, _) => Ok(header),
        }
    }

    /// The bytes without a last segment's padding. A length beyond the bytes trims nothing, and one
    /// that is too short may cut into the class's header.
    #[inline]
    pub(crate) fn unpadded(&self) -> &'a [u8] {
        let bytes = self.as_bytes();
        self.transfer_header()
            .and_then(|header| bytes.get(..header.last_segment_len()?))
            .unwrap_or(bytes)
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

    /// The unpadded bytes, if the message starts here and is not an empty table.
    #[inline]
    pub(super) fn message_start(&self) -> Result<&'a [u8], MadError> {
        if self.active_header().is_none() {
            return Ok(self.as_bytes());
        }
        self.first_segment()?;
        let bytes = self.unpadded();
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
