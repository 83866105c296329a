//! The SCSI RDMA Protocol. The source is Linux's `srp.h`, which gives the values of the multichannel
//! fields but not their width. They have the two bits that those values need.

use ib_layout::{IbLayout, IbValue};

/// An SRP initiator's login, in a REQ without IP addresses.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[doc(alias = "srp_login_req")]
#[non_exhaustive]
pub struct SrpRequest {
    /// Marks a login request.
    #[ib(hex, fixed = 0)]
    pub opcode: u8,
    /// Comes back in the answer.
    #[ib(reserved_before = 56, at = 64, hex)]
    pub tag: u64,
    /// The largest message that the initiator wants to send, in bytes.
    #[ib(at = 128)]
    pub max_initiator_length: u32,
    /// The descriptors that the target must support.
    #[ib(reserved_before = 32, at = 192)]
    pub buffer_formats: SrpBufferFormats,
    /// Asks to send data inside commands.
    #[ib(at = 208)]
    pub immediate_data: bool,
    /// 0 closes the initiator's other channels, and 1 keeps them.
    #[ib(reserved_before = 5, at = 214, bits = 2)]
    pub multichannel_action: u8,
    /// The byte of a command at which its immediate data starts.
    #[ib(reserved_before = 8, at = 224)]
    pub immediate_data_offset: u16,
    /// Names the initiator.
    #[ib(reserved_before = 16, at = 256)]
    pub initiator_port_id: [u8; 16],
    /// Names the target.
    #[ib(at = 384)]
    pub target_port_id: [u8; 16],
}

/// An [`SrpRequest`], rearranged to fit after the RDMA CM's IP addresses.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 56)]
#[doc(alias = "srp_login_req_rdma")]
#[non_exhaustive]
pub struct SrpIpRequest {
    /// Comes back in the answer.
    #[ib(hex)]
    pub tag: u64,
    /// The descriptors that the target must support.
    #[ib(at = 64)]
    pub buffer_formats: SrpBufferFormats,
    /// Asks to send data inside commands.
    #[ib(at = 80)]
    pub immediate_data: bool,
    /// 0 closes the initiator's other channels, and 1 keeps them.
    #[ib(reserved_before = 5, at = 86, bits = 2)]
    pub multichannel_action: u8,
    /// Marks a login request.
    #[ib(at = 88, hex, fixed = 0)]
    pub opcode: u8,
    /// The largest message that the initiator wants to send, in bytes.
    #[ib(at = 96)]
    pub max_initiator_length: u32,
    /// Names the initiator.
    #[ib(at = 128)]
    pub initiator_port_id: [u8; 16],
    /// Names the target.
    #[ib(at = 256)]
    pub target_port_id: [u8; 16],
    /// The byte of a command at which its immediate data starts.
    #[ib(at = 384, reserved_after = 48)]
    pub immediate_data_offset: u16,
}

/// What an SRP target grants in a REP.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 52)]
#[doc(alias = "srp_login_rsp")]
#[non_exhaustive]
pub struct SrpReply {
    /// Marks an accepted login.
    #[ib(hex, fixed = 0xc0)]
    pub opcode: u8,
    /// How many requests the initiator may send to begin with.
    #[ib(reserved_before = 24, at = 32)]
    pub request_limit_delta: u32,
    /// The request's tag.
    #[ib(at = 64, hex)]
    pub tag: u64,
    /// The largest message that the initiator may send, in bytes.
    #[ib(at = 128)]
    pub max_initiator_length: u32,
    /// The largest message that the target sends, in bytes.
    #[ib(at = 160)]
    pub max_target_length: u32,
    /// The descriptors that the target supports.
    #[ib(at = 192)]
    pub buffer_formats: SrpBufferFormats,
    /// Allows data inside commands.
    #[ib(at = 208)]
    pub immediate_data: bool,
    /// 0 if the initiator had no other channels, 1 if they were closed, and 2 if they were kept.
    #[ib(reserved_before = 5, at = 214, bits = 2, reserved_after = 200)]
    pub multichannel_result: u8,
}

/// What an SRP target says in a REJ.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 32)]
#[doc(alias = "srp_login_rej")]
#[non_exhaustive]
pub struct SrpReject {
    /// Marks a refused login.
    #[ib(hex, fixed = 0xc2)]
    pub opcode: u8,
    /// Why it refuses.
    #[ib(reserved_before = 24, at = 32)]
    pub reason: SrpRejectReason,
    /// The request's tag.
    #[ib(at = 64, hex)]
    pub tag: u64,
    /// The descriptors that the target supports.
    #[ib(reserved_before = 64, at = 192, reserved_after = 48)]
    pub buffer_formats: SrpBufferFormats,
}

/// The ways in which an SRP command may describe its data buffer.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// One range of memory.
    DIRECT = 1 << 1,
    /// A table of ranges.
    INDIRECT = 1 << 2,
))]
pub struct SrpBufferFormats(pub u16);

/// Why an SRP target refused a login.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    CANNOT_ESTABLISH_CHANNEL = 0x1_0000 => "Cannot establish channel",
    NO_RESOURCES = 0x1_0001 => "No resources",
    LENGTH_TOO_LARGE = 0x1_0002 => "Requested length too large",
    CANNOT_ASSOCIATE_CHANNEL = 0x1_0003 => "Cannot associate channel",
    UNSUPPORTED_BUFFER_FORMAT = 0x1_0004 => "Unsupported buffer format",
    MULTICHANNEL_UNSUPPORTED = 0x1_0005 => "Multichannel unsupported",
    CHANNEL_LIMIT_REACHED = 0x1_0006 => "Channel limit reached",
))]
#[doc(alias = "srp_login_rej_reason")]
pub struct SrpRejectReason(pub u32);
