use ib_layout::IbLayout;

use crate::Lid;

/// A block of a switch's unicast routes, indexed by LID. The attribute modifier is the block number.
#[doc(alias = "LFT")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct LinearForwardingTable {
    /// Entry i is the port that packets for LID 64 × block + i leave by, or
    /// [`LinearForwardingTable::NO_ROUTE`].
    #[doc(alias = "IB_LINEAR_FORW_TBL_F")]
    #[ib(bits = 8)]
    pub port_block: [u8; 64],
}

impl LinearForwardingTable {
    /// The entry for a LID whose packets are dropped.
    #[doc(alias = "OSM_NO_PATH")]
    pub const NO_ROUTE: u8 = 0xff;
}

/// A block of a switch's unicast routes, as pairs of LID and port in any order. The attribute
/// modifier is the block number.
#[doc(alias = "RFT")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct RandomForwardingTable {
    /// The routes.
    #[ib(nested)]
    pub lid_port_block: [LidPortBlockElement; 16],
}

/// One route of a [`RandomForwardingTable`].
#[doc(alias = "LIDPortBlockElement")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct LidPortBlockElement {
    /// The first LID that the route covers.
    pub lid: Lid,
    /// Whether the entry is in use.
    #[ib(at = 16)]
    pub valid: bool,
    /// The route covers 2 to this power LIDs.
    #[ib(at = 17, bits = 3)]
    pub lmc: u8,
    /// The port that their packets leave by.
    #[ib(reserved_before = 4, at = 24)]
    pub port: u8,
}

/// A block of a switch's multicast routes, for 16 of its ports.
///
/// The attribute modifier has the block number in bits 0 to 8, and in bits 28 to 31 the position,
/// which picks the group of ports.
#[doc(alias = "MFT")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct MulticastForwardingTable {
    /// Entry i is for LID 0xc000 + 32 × block + i. Its bit n, from the least significant, sends a
    /// copy out of port 16 × position + n. Wireshark shows only 16 entries.
    #[doc(alias = "IB_MULTICAST_FORW_TBL_F")]
    #[ib(hex)]
    pub port_mask_block: [u16; 32],
}
