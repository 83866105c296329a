use ib_layout::IbLayout;

use crate::Lid;
use crate::common::{NoticeType, ProducerType, TrapNumber};

/// An event as an SMP carries it: a [`Notice`](crate::common::Notice) without the issuer's GID, for
/// which there is no room.
#[doc(alias("NoticeSMP", "ib_mad_notice_attr_t"))]
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 64, secret_payload, impl(Debug))]
#[non_exhaustive]
pub struct NoticeSmp {
    /// Set for an event that the specification defines, clear for a vendor's own.
    pub is_generic: bool,
    /// The kind of event.
    #[ib(at = 1, bits = 7)]
    pub r#type: NoticeType,
    /// What raised the event. In a vendor's notice, the vendor's OUI.
    #[doc(alias = "VendorID")]
    #[ib(at = 8)]
    pub producer_type: ProducerType,
    /// Which event it is. In a vendor's notice, the device id.
    #[doc(alias = "DeviceID")]
    #[ib(at = 32)]
    pub trap_number: TrapNumber,
    /// The port that raised the event.
    #[ib(at = 48)]
    pub issuer_lid: Lid,
    /// Flips each time notices are taken off the agent's queue. Clear in a trap.
    #[ib(at = 64)]
    pub notice_toggle: bool,
    /// How many notices are queued, or in a Set how many to remove. Zero in a trap.
    #[ib(at = 65, bits = 15)]
    pub notice_count: u16,
    /// A layout from [`trap`](crate::trap), chosen by the trap number.
    #[ib(at = 80)]
    pub data_details: [u8; 54],
}
