use ib_layout::IbLayout;

use crate::Lid;
use crate::smp::{
    LinearForwardingTable, MulticastForwardingTable, RandomForwardingTable, SwitchInfo,
};

/// A switch's [`SwitchInfo`], as the subnet manager last read it.
#[doc(alias("ib_switch_info_record_t", "SWIR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 24)]
#[non_exhaustive]
pub struct SwitchInfoRecord {
    /// The switch.
    pub lid: Lid,
    /// The switch's table sizes and settings.
    #[ib(reserved_before = 16, at = 32, nested)]
    pub switch_info: SwitchInfo,
}

/// A block of a switch's linear forwarding table.
#[doc(alias("ib_lft_record_t", "LFTR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 72)]
#[non_exhaustive]
pub struct LinearForwardingTableRecord {
    /// The switch.
    pub lid: Lid,
    /// Which block of 64 LIDs this is.
    #[ib(at = 16)]
    pub block_num: u16,
    /// The port for each of those LIDs.
    #[ib(reserved_before = 32, at = 64, nested)]
    #[doc(alias = "lft")]
    pub linear_forwarding_table: LinearForwardingTable,
}

/// A block of a switch's random forwarding table.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 72)]
#[non_exhaustive]
pub struct RandomForwardingTableRecord {
    /// The switch.
    pub lid: Lid,
    /// Which block of 16 routes this is.
    #[ib(at = 16)]
    pub block_num: u16,
    /// The routes.
    #[ib(reserved_before = 32, at = 64, nested)]
    pub random_forwarding_table: RandomForwardingTable,
}

/// A block of a switch's multicast forwarding table, for 16 of its ports.
#[doc(alias("ib_mft_record_t", "MFTR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 72)]
#[non_exhaustive]
pub struct MulticastForwardingTableRecord {
    /// The switch.
    pub lid: Lid,
    /// Which group of 16 ports this is. python-rdma has it two bits later, with the next component
    /// bit.
    #[ib(at = 16, bits = 4)]
    pub position: u8,
    /// Which block of 32 multicast LIDs this is. python-rdma gives it ten bits.
    #[ib(reserved_before = 3, at = 23, bits = 9)]
    pub block_num: u16,
    /// The ports for each of those LIDs.
    #[ib(reserved_before = 32, at = 64, nested)]
    #[doc(alias = "mft")]
    pub multicast_forwarding_table: MulticastForwardingTable,
}
