use ib_layout::{IbLayout, IbValue};

use crate::{Guid, Oui, ServiceId};

/// Describes an I/O controller. The attribute modifier is its slot, from 1.
///
/// Linux names three more fields in ranges that the other sources reserve.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 128)]
#[doc(alias("IOControllerProfile", "ib_ioc_profile_t", "ib_dm_ioc_profile"))]
#[non_exhaustive]
pub struct IoControllerProfile {
    /// The controller's GUID.
    #[doc(alias = "ioc_guid")]
    pub guid: Guid,
    /// The controller's maker.
    #[ib(at = 64)]
    #[doc(alias = "VendorID")]
    pub vendor_id: Oui,
    /// The maker's number for this model.
    #[ib(reserved_before = 8, at = 96, hex)]
    #[doc(alias("DeviceID", "dev_id"))]
    pub device_id: u32,
    /// The maker's number for this revision.
    #[ib(at = 128, hex)]
    #[doc(alias("DeviceVersion", "dev_ver"))]
    pub device_version: u16,
    /// The enclosure's maker.
    #[ib(reserved_before = 16, at = 160)]
    #[doc(alias = "SubsystemVendorID")]
    pub subsystem_vendor_id: Oui,
    /// That maker's number for the enclosure.
    #[ib(reserved_before = 8, at = 192, hex)]
    #[doc(alias("SubsystemID", "subsys_id"))]
    pub subsystem_id: u32,
    /// The kind of I/O. 0xffff is the vendor's own.
    #[ib(at = 224, hex)]
    #[doc(alias = "IOClass")]
    pub io_class: u16,
    /// The kind within the class. 0xffff is the vendor's own.
    #[ib(at = 240, hex)]
    #[doc(alias = "IOSubclass")]
    pub io_subclass: u16,
    /// The I/O protocol. 0xffff is the vendor's own.
    #[ib(at = 256, hex)]
    pub protocol: u16,
    /// The protocol's version.
    #[ib(at = 272)]
    #[doc(alias = "ProtocolVersion")]
    pub protocol_version: u16,
    /// How many Send messages the controller can queue.
    #[ib(reserved_before = 32, at = 320)]
    #[doc(alias("SendMessageDepth", "send_msg_depth"))]
    pub send_message_depth: u16,
    /// How many RDMA reads it can queue on a channel.
    #[ib(reserved_before = 8, at = 344)]
    #[doc(alias = "RDMAReadDepth")]
    pub rdma_read_depth: u8,
    /// The longest Send message, in bytes.
    #[ib(at = 352)]
    #[doc(alias("SendMessageSize", "send_msg_size"))]
    pub send_message_size: u32,
    /// The longest RDMA transfer that it starts, in bytes.
    #[ib(at = 384)]
    #[doc(alias("RDMATransferSize", "rdma_size"))]
    pub rdma_transfer_size: u32,
    /// The operations that it sends and accepts.
    #[ib(at = 416)]
    #[doc(alias("ControllerOperationsCapabilityMask", "ctrl_ops_cap"))]
    pub controller_operations_capability_mask: ControllerOperations,
    /// How many entries its service table has.
    #[ib(reserved_before = 8, at = 432)]
    #[doc(alias("ServiceEntries", "num_svc_entries"))]
    pub service_entries: u8,
    /// A name for people to read.
    #[ib(reserved_before = 72, at = 512, text)]
    #[doc(alias = "IDString")]
    pub id_string: [u8; 64],
}

/// The operations that may go to an I/O controller and come from it.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    SEND_TO = 1 << 0 => "ST",
    SEND_FROM = 1 << 1 => "SF",
    READ_TO = 1 << 2 => "RT",
    READ_FROM = 1 << 3 => "RF",
    WRITE_TO = 1 << 4 => "WT",
    WRITE_FROM = 1 << 5 => "WF",
    ATOMIC_TO = 1 << 6 => "AT",
    ATOMIC_FROM = 1 << 7 => "AF",
))]
pub struct ControllerOperations(pub u8);

/// Up to four of a controller's services. The attribute modifier names the slot and the range.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 192)]
#[doc(alias("ib_svc_entries_t", "ib_dm_svc_entries"))]
#[non_exhaustive]
pub struct ServiceEntries {
    /// The entries, from the first that was asked for.
    #[ib(nested)]
    #[doc(alias = "ServiceEntry")]
    pub service_entry: [ServiceEntry; 4],
}

/// A service that an I/O controller offers.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 48)]
#[doc(alias("ib_svc_entry_t", "ib_dm_svc_entry"))]
#[non_exhaustive]
pub struct ServiceEntry {
    /// The service's name.
    #[ib(text)]
    #[doc(alias = "ServiceName")]
    pub service_name: [u8; 40],
    /// The id to connect to.
    #[ib(at = 320)]
    #[doc(alias = "ServiceID")]
    pub service_id: ServiceId,
}
