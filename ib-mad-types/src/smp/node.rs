use ib_layout::{IbLayout, IbValue, Text};

use crate::value::spellings;
use crate::{Guid, Oui};

/// What kind of device a node is.
///
/// It also parses from what sysfs and `ibstat` write: `1: CA` and `CA`. Linux's other devices, such as
/// `4: RNIC`, keep its numbers, which no NodeInfo has.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display), values(
    /// A host or target adapter, where packets start and end.
    CHANNEL_ADAPTER = 1 => "Channel Adapter",
    /// Forwards packets inside the subnet.
    SWITCH = 2 => "Switch",
    /// Forwards packets between subnets.
    ROUTER = 3 => "Router",
))]
pub struct NodeType(pub u8);

spellings!(NodeType {
    "CA" => Self::CHANNEL_ADAPTER,
    "InfiniBand channel adapter" => Self::CHANNEL_ADAPTER,
    "InfiniBand switch" => Self::SWITCH,
    "InfiniBand router" => Self::ROUTER,
    "RNIC" => Self(4),
    "iWARP RNIC" => Self(4),
    "iWARP NIC" => Self(4),
    "usNIC" => Self(5),
    "usNIC UDP" => Self(6),
    "unspecified" => Self(7),
});

/// What a node is, and through which of its ports the request reached it. It is read-only.
#[doc(alias("ib_node_info_t", "ib_node_info"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 40)]
#[non_exhaustive]
pub struct NodeInfo {
    /// The newest MAD format supported.
    #[doc(alias = "IB_NODE_BASE_VERS_F")]
    pub base_version: u8,
    /// The newest version of subnet management supported.
    #[doc(alias = "IB_NODE_CLASS_VERS_F")]
    #[ib(at = 8)]
    pub class_version: u8,
    /// The kind of device.
    #[doc(alias = "IB_NODE_TYPE_F")]
    #[ib(at = 16)]
    pub node_type: NodeType,
    /// How many physical ports there are, numbered from 1. A switch's port 0 is not counted.
    #[doc(alias = "IB_NODE_NPORTS_F")]
    #[ib(at = 24)]
    pub num_ports: u8,
    /// Shared by the nodes of one system, such as a chassis. Zero if there is none.
    #[doc(alias("IB_NODE_SYSTEM_GUID_F", "sys_guid"))]
    #[ib(at = 32)]
    pub system_image_guid: Guid,
    /// Identifies the node.
    #[doc(alias = "IB_NODE_GUID_F")]
    #[ib(at = 96)]
    pub node_guid: Guid,
    /// Identifies the port that answered. All ports of a switch share port 0's.
    #[doc(alias = "IB_NODE_PORT_GUID_F")]
    #[ib(at = 160)]
    pub port_guid: Guid,
    /// How many entries an end port's P_Key table has.
    #[doc(alias = "IB_NODE_PARTITION_CAP_F")]
    #[ib(at = 224)]
    pub partition_cap: u16,
    /// The vendor's number for the product.
    #[doc(alias = "IB_NODE_DEVID_F")]
    #[ib(at = 240, hex)]
    pub device_id: u16,
    /// The vendor's number for the product's revision.
    #[doc(alias = "IB_NODE_REVISION_F")]
    #[ib(at = 256, hex)]
    pub revision: u32,
    /// The port that the request came in by.
    #[doc(alias = "IB_NODE_LOCAL_PORT_F")]
    #[ib(at = 288)]
    pub local_port_num: u8,
    /// The maker of the device.
    #[doc(alias = "IB_NODE_VENDORID_F")]
    #[ib(at = 296)]
    pub vendor_id: Oui,
}

/// The name that a node's owner or maker has given it.
#[doc(alias("ib_node_desc_t", "NodeDesc"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct NodeDescription {
    /// UTF-8 text, padded with NULs. A name of 64 bytes has none. [`Text::padded`] makes it from a string.
    #[doc(alias("IB_NODE_DESC_F", "description"))]
    #[ib(text)]
    pub node_string: [u8; 64],
}

impl NodeDescriptionWire {
    /// The name, up to its first NUL. It is safe to print, whatever the node sent.
    pub fn text(&self) -> Text<'_> {
        Text::new(self.node_string())
    }
}

/// One piece of a node's diagnostic data. The attribute modifier picks the piece.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct VendorDiag {
    /// The modifier that gets the next piece, or zero after the last.
    pub next_index: u16,
    /// Data in the vendor's own format. python-rdma starts it two bytes later.
    #[ib(at = 16)]
    pub diag_data: [u8; 62],
}

/// The light by which a person finds the node.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct LedInfo {
    /// Whether the light is on.
    #[ib(reserved_after = 31)]
    pub led_mask: bool,
}
