use ib_layout::{IbLayout, IbValue};

use crate::{Guid, ManagementKey};

/// What a subnet manager is doing. It prints as `sminfo` does.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    /// It has been disabled.
    NOT_ACTIVE = 0 => "SMINFO_NOTACT",
    /// It is looking through the subnet for other managers.
    DISCOVERING = 1 => "SMINFO_DISCOVER",
    /// It watches the master, ready to take over.
    STANDBY = 2 => "SMINFO_STANDBY",
    /// It manages the subnet.
    MASTER = 3 => "SMINFO_MASTER",
))]
pub struct SmState(pub u8);

/// What subnet managers tell each other, to agree on which is the master.
///
/// In a Set, the attribute modifier is a command such as handover.
#[doc(alias("SMInfo", "ib_sm_info_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 24)]
#[non_exhaustive]
pub struct SmInfo {
    /// The port that the manager runs on.
    #[doc(alias = "IB_SMINFO_GUID_F")]
    pub guid: Guid,
    /// The key that managers share. It reads as zero to a requester that did not give it.
    #[doc(alias("SM_Key", "IB_SMINFO_KEY_F"))]
    #[ib(at = 64)]
    pub sm_key: ManagementKey,
    /// A heartbeat: it grows as the manager works.
    #[doc(alias = "IB_SMINFO_ACT_F")]
    #[ib(at = 128)]
    pub act_count: u32,
    /// From 0 to 15. The highest becomes master, and the lowest GUID breaks a tie.
    #[doc(alias = "IB_SMINFO_PRIO_F")]
    #[ib(at = 160, bits = 4)]
    pub priority: u8,
    /// What the manager is doing.
    #[doc(alias = "IB_SMINFO_STATE_F")]
    #[ib(at = 164, reserved_after = 24)]
    pub sm_state: SmState,
}
