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
        MlnxTrap1148 size 54 { mlnx_trap!(ROUTER_DATA_CHANGE); },
        MlnxTrap1300 size 54: secret is SECURITY { mlnx_trap!(SA_KEY_VIOLATION); },
        MlnxTrap1301 size 54 { mlnx_trap!(SA_SGID_SPOOFED); },
        MlnxTrap1302 size 54 { mlnx_trap!(SA_RATE_LIMIT_EXCEEDED); },
        MlnxTrap1303to1305 size 54 { mlnx_trap!(SA_MULTICAST_LIMIT_EXCEEDED | SA_SERVICE_LIMIT_EXCEEDED | SA_SUBSCRIPTION_LIMIT_EXCEEDED); },
        MlnxTrap1306to1307 size 54 { mlnx_trap!(DISALLOWED_SM_FOUND | DISALLOWED_SM_INFO_SET); },
        MlnxTrap1308 size 54: secret is SECURITY { mlnx_trap!(RESPONSE_BAD_M_KEY); },
        MlnxTrap1309 size 54: secret is SECURITY { mlnx_trap!(RESPONSE_BAD_SM_KEY); },
        MlnxTrap1310 size 54 { mlnx_trap!(DUPLICATE_NODE_GUID); },
        MlnxTrap1311 size 54 { mlnx_trap!(DUPLICATE_PORT_GUID); },
        MlnxTrap1312 size 54 { mlnx_trap!(NODE_REBOOT); },
        MlnxTrap1313 size 54 { mlnx_trap!(ROUTER_LID_ERROR); },
        MlnxTrap1314 size 54 { mlnx_trap!(FAST_RECOVERY); },
        MlnxTrap1315 size 54 { mlnx_trap!(TOPOLOGY_FILE_ERROR); },
        MlnxTrap1316 size 54 { mlnx_trap!(TOPOLOGY_LINK_ERROR); },
        MlnxTrap1317 size 54 { mlnx_trap!(CONTAIN_AND_DRAIN_CHANGE); },
        MlnxTrap1318 size 54 { mlnx_trap!(UNAUTHORIZED_PACKETS); },
        MlnxTrap1319 size 54 { mlnx_trap!(UPGRADE_STATE); },
        MlnxTrap1320 size 54 { mlnx_trap!(PORT_RECOVERED); },
        MlnxTrap1321 size 54 { mlnx_trap!(LINK_FLAP); },
        MlnxTrap1322 size 54 { mlnx_trap!(KEY_UPDATE_FINISHED); },
        MlnxTrap1600 size 54: secret is SECURITY { mlnx_trap!(KEY_VIOLATION_REPORT); },
        MlnxTrap1601 size 54 { mlnx_trap!(TENANT_VIOLATION); },
        MlnxTrap1605 size 54 { mlnx_trap!(ROUTING_REMOVAL); },
        MlnxTrap1606 size 54 { mlnx_trap!(ROUTING_RECOVERY); },
        MlnxTrap1609 size 54 { mlnx_trap!(UPGRADE_ISOLATION); },
        MlnxTrap1610 size 54 { mlnx_trap!(UPGRADE_RESTORATION); },
    }
    MlnxVendorOrNodeToNode {
        MlnxTrapVsKey size 54: secret is SECURITY { mlnx_trap!(BAD_CLASS_KEY); },
    }
}

impl<'a> NoticeView<'a> {
    /// The trap's details, whichever they are.
    #[inline]
    pub fn any_details(&self) -> AnyTrap<'a> {
        dispatch(self)
    }
}
