//! The details of every trap that has a layout, one a line.

use ib_layout::{IbLayout, Key};

use super::declare::traps;
use crate::smp::NoticeSmpWire;
use crate::vendor::MlnxTrapNumber;
use crate::{NoticeView, Oui};

traps! {
    /// The details of a notice, as something to `match` on. See [`NoticeView::any_details`].
    ///
    /// A trap that has no variant goes to your `_` arm, where the notice's `data_details` has its
    /// bytes. Later releases add variants.
    pub enum AnyTrap;

    SubnAdm {
        trap::Trap64 = [GID_IN_SERVICE, GID_OUT_OF_SERVICE, MULTICAST_GROUP_CREATED, MULTICAST_GROUP_DELETED],
        trap::Trap68 = [UNPATH, REPATH],
    }
    Subn {
        trap::Trap128 = [LINK_STATE_CHANGED],
        trap::Trap129 = [LINK_INTEGRITY_THRESHOLD, BUFFER_OVERRUN_THRESHOLD, FLOW_CONTROL_WATCHDOG],
        trap::Trap144 = [LOCAL_CHANGES],
        trap::Trap145 = [SYSTEM_IMAGE_GUID_CHANGED],
        trap::Trap256 = [BAD_M_KEY],
        trap::Trap257 = [BAD_P_KEY, BAD_Q_KEY],
        trap::Trap259 = [BAD_SWITCH_P_KEY],
        vendor::MlnxTrap1144 = [] {
            fn describes(notice: &NoticeSmpWire) -> bool {
                mlnx_number(notice, Self::VENDOR_TRAP_NUMBER) == Some(MlnxTrapNumber::VPORT_CHANGE)
            }
        },
        vendor::MlnxTrap1146 = [] {
            fn describes(notice: &NoticeSmpWire) -> bool {
                mlnx_number(notice, Self::VENDOR_TRAP_NUMBER) == Some(MlnxTrapNumber::VPORT_STATE_CHANGE)
            }
        },
        vendor::MlnxTrap1257 = [] {
            fn describes(notice: &NoticeSmpWire) -> bool {
                matches!(
                    mlnx_number(notice, Self::VENDOR_TRAP_NUMBER),
                    Some(MlnxTrapNumber::VPORT_BAD_P_KEY | MlnxTrapNumber::VPORT_BAD_Q_KEY)
                )
            }
        },
    }
    BaseboardMgt {
        trap::BmTrap259 = [BAD_B_KEY],
        trap::BmTrap260 = [BASEBOARD_EVENT],
    }
    CongestionMgt {
        trap::CcTrap0 = [KEY_VIOLATION],
    }
}

/// The number that a vendor notice of NVIDIA's keeps in its details.
fn mlnx_number<T: IbLayout>(
    notice: &NoticeSmpWire,
    number: Key<T, MlnxTrapNumber>,
) -> Option<MlnxTrapNumber> {
    let details = T::view(notice.data_details()).ok()?;
    (!notice.is_generic() && Oui(notice.producer_type().0) == Oui::MELLANOX)
        .then(|| number.get(details))
}

impl<'a> NoticeView<'a> {
    /// The trap's details, whichever they are.
    pub fn any_details(&self) -> AnyTrap<'a> {
        dispatch(self)
    }
}
