//! The rules by which every reader of an RMPP header finds a transfer and the end of its data.

use ib_layout::IbLayout;

use super::{RmppData, RmppFlags, RmppHeader, RmppHeaderWire, RmppType};
use crate::common::MgmtClass;

/// The most that one packet adds to the payload length. Class headers are part of it.
pub(crate) const FULL_PAYLOAD: u32 = (RmppData::SIZE - RmppHeader::SIZE) as u32;

impl RmppHeaderWire {
    #[inline]
    pub(crate) const fn has(&self, flag: RmppFlags) -> bool {
        self.rmpp_flags().contains(flag)
    }

    /// Active with version 0 is no transfer: that is how a simulator passes a whole reply.
    #[inline]
    pub(crate) const fn is_in_transfer(&self) -> bool {
        self.has(RmppFlags::ACTIVE) && self.rmpp_version() != 0
    }

    /// The packet's length without padding, if it is a last segment. The sender's figure is not checked.
    #[inline]
    pub(crate) fn last_segment_len(&self) -> Option<usize> {
        (self.rmpp_type() == RmppType::DATA && self.has(RmppFlags::LAST))
            .then(|| (self.data2() as usize).saturating_add(RmppHeader::SIZE))
    }
}

/// The length of the message whose segments have this much payload in all. The payload counts the
/// class's header in every segment, and the message has it once.
#[inline]
pub(crate) const fn message_len(class: MgmtClass, payload: u64) -> u64 {
    let headers = class.data_offset() as u64;
    let class_header = headers - RmppHeader::SIZE as u64;
    headers + payload - payload.div_ceil(FULL_PAYLOAD as u64) * class_header
}
