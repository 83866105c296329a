use ib_layout::IbLayout;

use crate::Gid;

/// Traps 64 to 67, from the SA: a port came into service or left it, or a multicast group was
/// created or deleted.
#[doc(alias("Trap65", "Trap66", "Trap67", "ntc_64_67"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct Trap64 {
    /// The port or group.
    #[ib(reserved_before = 48, at = 48, reserved_after = 256)]
    pub gid_addr: Gid,
}

/// Traps 68 and 69, from the SA: paths are no longer valid, or have been computed anew. Only
/// Wireshark gives the fields.
#[doc(alias = "Trap69")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct Trap68 {
    /// A PathRecord component mask, for the fields that pick out the paths.
    #[doc(alias = "COMP_MASK")]
    #[ib(hex)]
    pub comp_mask: u64,
    /// Whether to wait for trap 69 before asking for the paths again.
    #[doc(alias = "WAIT_FOR_REPATH")]
    #[ib(at = 64, reserved_after = 367)]
    pub wait_for_repath: bool,
}
