use ib_layout::IbLayout;

use super::{RmppFlags, RmppStatus, RmppType};
use crate::Timeout;
use crate::common::MadHeader;

/// The first 36 bytes of a MAD in a class that can use RMPP, the common header included.
#[doc(alias("RMPPHeader", "ib_rmpp_mad_t", "umad_rmpp_hdr", "ib_rmpp_hdr"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 36)]
#[non_exhaustive]
pub struct RmppHeader {
    /// The common header.
    #[ib(nested)]
    pub mad_header: MadHeader,
    /// [`VERSION`](super::VERSION) in a transfer, otherwise zero.
    #[doc(alias = "IB_SA_RMPP_VERS_F")]
    #[ib(at = 192)]
    pub rmpp_version: u8,
    /// The kind of packet, which decides what the last two fields mean.
    #[doc(alias = "IB_SA_RMPP_TYPE_F")]
    #[ib(at = 200)]
    pub rmpp_type: RmppType,
    /// The longest time that the sender takes to respond, or [`NO_RESP_TIME`](super::NO_RESP_TIME).
    /// Wireshark gives its last bit to the flags.
    #[doc(alias = "IB_SA_RMPP_RESP_F")]
    #[ib(at = 208, bits = 5)]
    pub r_resp_time: Timeout,
    /// Whether RMPP is in use, and where the segment lies.
    #[doc(alias = "IB_SA_RMPP_FLAGS_F")]
    #[ib(at = 213)]
    pub rmpp_flags: RmppFlags,
    /// The reason for a Stop or Abort.
    #[doc(alias = "IB_SA_RMPP_STATUS_F")]
    #[ib(at = 216)]
    pub rmpp_status: RmppStatus,
    /// The segment number, in a Data packet or an Ack.
    #[doc(alias("IB_SA_RMPP_D1_F", "seg_num"))]
    #[ib(at = 224)]
    pub data1: u32,
    /// The payload length in a Data packet, and the end of the new window in an Ack.
    #[doc(alias("IB_SA_RMPP_D2_F", "paylen_newwin"))]
    #[ib(at = 256)]
    pub data2: u32,
}

/// A whole MAD that carries one segment of a message.
#[doc(alias("RMPPData", "umad_rmpp_packet", "ib_rmpp_mad"))]
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[non_exhaustive]
pub struct RmppData {
    /// The common header, which is the same in every segment.
    #[ib(nested)]
    pub mad_header: MadHeader,
    /// [`VERSION`](super::VERSION).
    #[ib(at = 192)]
    pub rmpp_version: u8,
    /// [`RmppType::DATA`].
    #[ib(at = 200)]
    pub rmpp_type: RmppType,
    /// The longest time that the sender takes to respond, or [`NO_RESP_TIME`](super::NO_RESP_TIME).
    #[ib(at = 208, bits = 5)]
    pub r_resp_time: Timeout,
    /// Active, with First and Last on the segments at either end.
    #[ib(at = 213)]
    pub rmpp_flags: RmppFlags,
    /// [`RmppStatus::NORMAL`].
    #[ib(at = 216)]
    pub rmpp_status: RmppStatus,
    /// The segment's place in the message, counted from 1.
    #[doc(alias = "IB_SA_RMPP_SEGNUM_F")]
    #[ib(at = 224)]
    pub segment_number: u32,
    /// In the first segment, the bytes of `transferred_data` in all segments together, or zero if
    /// unknown. In the last, the bytes in this one. Class headers count each time.
    #[doc(alias = "IB_SA_RMPP_LEN_F")]
    #[ib(at = 256)]
    pub payload_length: u32,
    /// The class's own header, if it has one, and then a piece of the message.
    #[ib(at = 288)]
    pub transferred_data: [u8; 220],
}

/// A whole MAD that acknowledges segments and opens the window for more.
#[doc(alias = "RMPPAck")]
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[non_exhaustive]
pub struct RmppAck {
    /// The common header of the segments, with the response bit flipped.
    #[ib(nested)]
    pub mad_header: MadHeader,
    /// [`VERSION`](super::VERSION).
    #[ib(at = 192)]
    pub rmpp_version: u8,
    /// [`RmppType::ACK`].
    #[ib(at = 200)]
    pub rmpp_type: RmppType,
    /// The longest time that the receiver takes to respond, or
    /// [`NO_RESP_TIME`](super::NO_RESP_TIME).
    #[ib(at = 208, bits = 5)]
    pub r_resp_time: Timeout,
    /// [`RmppFlags::ACTIVE`].
    #[ib(at = 213)]
    pub rmpp_flags: RmppFlags,
    /// [`RmppStatus::NORMAL`].
    #[ib(at = 216)]
    pub rmpp_status: RmppStatus,
    /// Every segment up to this one has arrived.
    #[doc(alias = "IB_SA_RMPP_SEGNUM_F")]
    #[ib(at = 224)]
    pub segment_number: u32,
    /// The highest segment that may be sent before the next Ack.
    #[doc(alias = "IB_SA_RMPP_NEWWIN_F")]
    #[ib(at = 256, reserved_after = 1760)]
    pub new_window_last: u32,
}

/// A whole MAD by which the receiver ends a transfer that it has no room for.
#[doc(alias = "RMPPStop")]
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[non_exhaustive]
pub struct RmppStop {
    /// The common header of the segments, with the response bit flipped.
    #[ib(nested)]
    pub mad_header: MadHeader,
    /// [`VERSION`](super::VERSION).
    #[ib(at = 192)]
    pub rmpp_version: u8,
    /// [`RmppType::STOP`].
    #[ib(at = 200)]
    pub rmpp_type: RmppType,
    /// Not used, since nothing follows a Stop.
    #[ib(at = 208, bits = 5)]
    pub r_resp_time: Timeout,
    /// [`RmppFlags::ACTIVE`].
    #[ib(at = 213)]
    pub rmpp_flags: RmppFlags,
    /// [`RmppStatus::RESOURCES_EXHAUSTED`].
    #[ib(at = 216)]
    pub rmpp_status: RmppStatus,
    /// Any detail that the class or vendor adds.
    #[ib(reserved_before = 64, at = 288)]
    pub extended_error_data: [u8; 220],
}

/// A whole MAD by which either side ends a transfer for an error.
#[doc(alias = "RMPPAbort")]
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[non_exhaustive]
pub struct RmppAbort {
    /// The common header, which names the transfer.
    #[ib(nested)]
    pub mad_header: MadHeader,
    /// [`VERSION`](super::VERSION).
    #[ib(at = 192)]
    pub rmpp_version: u8,
    /// [`RmppType::ABORT`].
    #[ib(at = 200)]
    pub rmpp_type: RmppType,
    /// Not used, since nothing follows an Abort.
    #[ib(at = 208, bits = 5)]
    pub r_resp_time: Timeout,
    /// [`RmppFlags::ACTIVE`].
    #[ib(at = 213)]
    pub rmpp_flags: RmppFlags,
    /// The error.
    #[ib(at = 216)]
    pub rmpp_status: RmppStatus,
    /// Any detail that the class or vendor adds.
    #[ib(reserved_before = 64, at = 288)]
    pub extended_error_data: [u8; 220],
}
