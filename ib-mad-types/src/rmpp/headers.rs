//! What both ends of a transfer share: reading a packet's headers, and writing the answers.

use ib_layout::IbLayout;

use super::{
    RmppAbortWire, RmppAckWire, RmppData, RmppError, RmppFlags, RmppHeader, RmppHeaderWire,
    RmppStatus, RmppType, VERSION, message_len,
};
use crate::common::{MadHeader, MadHeaderWire, Method, MgmtClass};

/// Room for the longest headers of any class.
const MAX_HEADERS: usize = MgmtClass::DEV_MGT.data_offset();

/// Whether `packet` is a segment of an RMPP transfer, and so needs a [`Reassembler`] to be read.
///
/// [`Reassembler`]: super::Reassembler
pub fn is_segment(packet: &[u8]) -> bool {
    Headers::parse(packet).is_ok_and(|headers| {
        headers.rmpp.is_in_transfer()
            && headers.rmpp.rmpp_type() == RmppType::DATA
            && packet.len() <= RmppData::SIZE
    })
}

/// A copy of everything that comes before a packet's data.
#[derive(Clone, Copy, Debug)]
pub(super) struct Headers {
    pub(super) rmpp: RmppHeaderWire,
    /// Answers repeat this too: Linux finds the agent of a vendor class by the OUI in it.
    class_header: ClassHeader,
}

/// It may hold an SM_Key, so `Debug` leaves it out.
#[derive(Clone, Copy)]
struct ClassHeader([u8; MAX_HEADERS - RmppHeader::SIZE]);

impl core::fmt::Debug for ClassHeader {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("..")
    }
}

impl Headers {
    pub(super) fn parse(packet: &[u8]) -> Result<Self, RmppError> {
        let truncated = |needed| RmppError::Truncated {
            needed,
            available: packet.len(),
        };
        let class = MadHeader::view(packet)
            .map_err(|_| truncated(MadHeader::SIZE))?
            .mgmt_class();
        if !class.uses_rmpp() {
            return Err(RmppError::UnsupportedClass(class));
        }
        let (rmpp, rest) = packet
            .get(..class.data_offset())
            .and_then(|headers| RmppHeader::view_with_rest(headers).ok())
            .ok_or(truncated(class.data_offset()))?;
        let mut class_header = ClassHeader([0; MAX_HEADERS - RmppHeader::SIZE]);
        class_header.0[..rest.len()].copy_from_slice(rest);
        Ok(Self {
            rmpp: *rmpp,
            class_header,
        })
    }

    pub(super) const fn mad(&self) -> &MadHeaderWire {
        self.rmpp.mad_header()
    }

    pub(super) const fn len(&self) -> usize {
        self.mad().mgmt_class().data_offset()
    }

    /// The part of each packet's payload that is not data.
    pub(super) const fn class_header_len(&self) -> u32 {
        (self.len() - RmppHeader::SIZE) as u32
    }

    pub(super) const fn data_per_segment(&self) -> usize {
        RmppData::SIZE - self.len()
    }

    pub(super) const fn message_len(&self, payload: u64) -> u64 {
        message_len(self.mad().mgmt_class(), payload)
    }

    /// Checks what holds for every packet of a transfer. Only Data and Ack packets pass.
    pub(super) fn check(&self) -> Result<(), RmppError> {
        let (rmpp_type, status) = (self.rmpp.rmpp_type(), self.rmpp.rmpp_status());
        if self.rmpp.rmpp_version() != VERSION {
            return Err(RmppError::UnsupportedVersion(self.rmpp.rmpp_version()));
        }
        let abort_codes = RmppStatus::TOTAL_TIME_TOO_LONG.0..=RmppStatus::UNSPECIFIED.0;
        Err(match rmpp_type {
            RmppType::DATA | RmppType::ACK if status == RmppStatus::NORMAL => return Ok(()),
            RmppType::STOP if status == RmppStatus::RESOURCES_EXHAUSTED => RmppError::Stopped,
            RmppType::ABORT if abort_codes.contains(&status.0) => RmppError::Aborted(status),
            RmppType::DATA | RmppType::ACK | RmppType::STOP | RmppType::ABORT => {
                RmppError::IllegalStatus { rmpp_type, status }
            }
            _ => RmppError::UnknownType(rmpp_type),
        })
    }

    /// The headers of a packet that travels the other way.
    pub(super) fn reversed(mut self) -> Self {
        let method = Method(self.mad().method().0 ^ Method::RESPONSE_BIT);
        self.rmpp.mad_header_mut().set_method(method);
        self
    }

    /// A packet with these headers and no data.
    pub(super) fn packet(&self, rmpp_type: RmppType, status: RmppStatus) -> [u8; RmppData::SIZE] {
        let rmpp = self
            .rmpp
            .with_rmpp_version(VERSION)
            .with_rmpp_type(rmpp_type)
            .with_rmpp_flags(RmppFlags::ACTIVE)
            .with_rmpp_status(status)
            .with_data1(0)
            .with_data2(0);
        let mut packet = [0; RmppData::SIZE];
        packet[..RmppHeader::SIZE].copy_from_slice(&rmpp.0);
        packet[RmppHeader::SIZE..MAX_HEADERS].copy_from_slice(&self.class_header.0);
        packet
    }

    pub(super) fn ack(&self, segment: u32, window_last: u32) -> RmppAckWire {
        RmppAckWire(self.packet(RmppType::ACK, RmppStatus::NORMAL))
            .with_segment_number(segment)
            .with_new_window_last(window_last)
    }

    pub(super) fn abort(&self, status: RmppStatus) -> RmppAbortWire {
        RmppAbortWire(self.packet(RmppType::ABORT, status))
    }
}
