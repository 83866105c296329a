use ib_layout::IbLayout;

use crate::smp::{PortCapabilities, PortCapabilities2};
use crate::{Guid, Lid};

/// Trap 128: a link of a switch went up or down. It does not say which.
#[doc(alias("ntc_128", "IB_NOTICE_DATA_LID_F"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct Trap128 {
    /// The switch.
    #[ib(reserved_after = 416)]
    #[doc(alias = "sw_lid")]
    pub lid_addr: Lid,
}

/// Traps 129 to 131: a port had too many physical errors or buffer overruns, or its flow control
/// watchdog expired.
#[doc(alias("Trap130", "Trap131", "ntc_129_131"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct Trap129 {
    /// The end port, or the switch that has the port.
    #[ib(reserved_before = 16, at = 16)]
    pub lid_addr: Lid,
    /// The port's number.
    #[ib(at = 32, reserved_after = 392)]
    #[doc(alias = "port_num")]
    pub port_no: u8,
}

/// Trap 144: a port's capabilities changed, or another value that the node sets by itself did.
#[doc(alias("ntc_144", "IB_NOTICE_DATA_144_LID_F", "IB_NOTICE_DATA_144_CAPMASK_F"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct Trap144 {
    /// The end port.
    #[ib(reserved_before = 16, at = 16)]
    pub lid_addr: Lid,
    /// Whether the flags that end in `_change` are valid.
    #[ib(reserved_before = 15, at = 47)]
    pub other_local_changes: bool,
    /// The port's capabilities now.
    #[ib(at = 48)]
    #[doc(alias = "new_cap_mask")]
    pub capability_mask: PortCapabilities,
    /// The second capability mask changed, by OpenSM's reading. NVIDIA's OpenSM header takes this
    /// bit to mean that the enabled extended speeds changed.
    #[ib(reserved_before = 10, at = 90)]
    pub capability_mask2_change: bool,
    /// The port's HierarchyInfo changed. Only OpenSM has this.
    #[ib(at = 91)]
    pub hierarchy_info_change: bool,
    /// The priority of the port's subnet manager changed.
    #[ib(at = 92)]
    pub sm_priority_change: bool,
    /// The enabled speeds changed.
    #[ib(at = 93)]
    pub link_speed_enabled_change: bool,
    /// The enabled widths changed.
    #[ib(at = 94)]
    pub link_width_enabled_change: bool,
    /// The node's description changed.
    #[ib(at = 95)]
    pub node_description_change: bool,
    /// The port's second capability mask now. Only OpenSM has this.
    #[ib(at = 96, reserved_after = 320)]
    #[doc(alias = "cap_mask2")]
    pub capability_mask2: PortCapabilities2,
}

/// Trap 145: a node's system image GUID changed.
#[doc(alias = "ntc_145")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct Trap145 {
    /// An end port of the node.
    #[ib(reserved_before = 16, at = 16)]
    pub lid_addr: Lid,
    /// The new GUID.
    #[ib(reserved_before = 16, at = 48, reserved_after = 320)]
    #[doc(alias = "new_sys_guid")]
    pub system_image_guid: Guid,
}
