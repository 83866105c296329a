//! NVMe over Fabrics. The source is Linux's `nvme-rdma.h`.

use ib_layout::{IbLayout, IbValue};

/// What an NVMe host asks for in a REQ: one queue.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 32, little_endian)]
#[doc(alias = "nvme_rdma_cm_req")]
#[non_exhaustive]
pub struct NvmeRequest {
    /// The version of this layout.
    #[ib(fixed = 0)]
    pub record_format: u16,
    /// 0 for the admin queue, and otherwise the number of an I/O queue.
    #[ib(at = 16)]
    pub queue_id: u16,
    /// How many entries the host's receive queue has.
    #[ib(at = 32)]
    pub host_receive_queue_size: u16,
    /// How many entries the host's send queue has, less one.
    #[ib(at = 48)]
    pub host_send_queue_size: u16,
    /// The controller that an I/O queue belongs to. Linux 6.1 leaves it reserved; Wireshark has it.
    #[ib(at = 64, hex, reserved_after = 176)]
    pub controller_id: u16,
}

/// What an NVMe controller grants in a REP.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 32, little_endian)]
#[doc(alias = "nvme_rdma_cm_rep")]
#[non_exhaustive]
pub struct NvmeReply {
    /// The version of this layout.
    #[ib(fixed = 0)]
    pub record_format: u16,
    /// How many entries the controller's receive queue has.
    #[ib(at = 16, reserved_after = 224)]
    pub controller_receive_queue_size: u16,
}

/// What an NVMe controller says in a REJ.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4, little_endian)]
#[doc(alias = "nvme_rdma_cm_rej")]
#[non_exhaustive]
pub struct NvmeReject {
    /// The version of this layout.
    #[ib(fixed = 0)]
    pub record_format: u16,
    /// Why it refuses.
    #[ib(at = 16)]
    pub reason: NvmeRejectReason,
}

/// Why an NVMe controller refused a queue.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    INVALID_LENGTH = 1 => "Invalid private data length",
    INVALID_RECORD_FORMAT = 2 => "Invalid record format",
    INVALID_QUEUE_ID = 3 => "Invalid queue ID",
    INVALID_HOST_SEND_QUEUE_SIZE = 4 => "Invalid host send queue size",
    INVALID_HOST_RECEIVE_QUEUE_SIZE = 5 => "Invalid host receive queue size",
    NO_RESOURCES = 6 => "No resources",
    /// The depth for incoming RDMA reads does not suit.
    INVALID_IRD = 7 => "Invalid IRD",
    /// The depth for outgoing RDMA reads does not suit.
    INVALID_ORD = 8 => "Invalid ORD",
    /// Linux 6.1 lacks this reason.
    INVALID_CONTROLLER_ID = 9 => "Invalid controller ID",
))]
#[doc(alias = "nvme_rdma_cm_status")]
pub struct NvmeRejectReason(pub u16);
