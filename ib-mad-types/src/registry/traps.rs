//! The details of every trap that has a layout, one a line.

use super::declare::traps;
use crate::vendor::MlnxTrapNumber;
use crate::{NoticeView, Oui};

/// NVIDIA's notices keep their number in the details.
macro_rules! mlnx_trap {
    ($($number:ident)|*) => {
        const VENDOR: Option<Oui> = Some(Oui::MELLANOX);

        fn has_shape(details: &Self::Wire) -> bool {
            matches!(details.vendor_trap_number(), $(MlnxTrapNumber::$number)|*)
        }
    };
}

traps! {
    /// The details of a notice, as something to `match` on. See [`NoticeView::any_details`].
    ///
    /// A trap that has no variant goes to your `_` arm, where the notice's `data_details` has its
    /// bytes. Later releases add variants.
    pub enum AnyTrap;

    SubnAdm {
        trap::Trap64 = [GID_IN_SERVICE, GID_OUT_OF_SERVICE, MULTICAST_GROUP_CREATED, MULTICAST_GROUP_DELETED]
            is SUBNET_MANAGEMENT from CLASS_MANAGER,
        trap::Trap68 = [UNPATH, REPATH] is SUBNET_MANAGEMENT from CLASS_MANAGER,
    }
    Subn {
        trap::Trap128 = [LINK_STATE_CHANGED] is URGENT from SWITCH,
        trap::Trap129 = [LINK_INTEGRITY_THRESHOLD, BUFFER_OVERRUN_THRESHOLD, FLOW_CONTROL_WATCHDOG]
            is URGENT from CHANNEL_ADAPTER,
        trap::Trap144 = [LOCAL_CHANGES] is INFORMATIONAL from CHANNEL_ADAPTER,
        trap::Trap145 = [SYSTEM_IMAGE_GUID_CHANGED] is INFORMATIONAL from CHANNEL_ADAPTER,
        trap::Trap256 = [BAD_M_KEY] is SECURITY from CHANNEL_ADAPTER,
        trap::Trap257 = [BAD_P_KEY, BAD_Q_KEY] is SECURITY from CHANNEL_ADAPTER,
        trap::Trap259 = [BAD_SWITCH_P_KEY] is SECURITY from SWITCH,
        vendor::MlnxTrap1144 = [] { mlnx_trap!(VPORT_CHANGE); },
        vendor::MlnxTrap1146 = [] { mlnx_trap!(VPORT_STATE_CHANGE); },
        vendor::MlnxTrap1257 = [] is SECURITY { mlnx_trap!(VPORT_BAD_P_KEY | VPORT_BAD_Q_KEY); },
    }
    BaseboardMgt {
        trap::BmTrap259 = [BAD_B_KEY] is SECURITY from CHANNEL_ADAPTER,
        trap::BmTrap260 = [BASEBOARD_EVENT],
    }
    CongestionMgt {
        trap::CcTrap0 = [KEY_VIOLATION] is SECURITY from CHANNEL_ADAPTER,
    }
    ;
    Subn {
    }
}

impl<'a> NoticeView<'a> {
    /// The trap's details, whichever they are.
    #[inline]
    pub fn any_details(&self) -> AnyTrap<'a> {
        dispatch(self)
    }
}
