use ib_layout::{IbLayout, IbValue};

use super::TrapNumber;
use crate::{Gid, Lid, Qpn, Timeout};

/// The kind of event in a [`Notice`], which has seven bits for it, or in an [`InformInfo`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// Something has failed for good.
    FATAL = 0 => "Fatal",
    /// Something needs attention now.
    URGENT = 1 => "Urgent",
    /// A key was wrong.
    SECURITY = 2 => "Security",
    /// The subnet manager reports a change.
    SUBNET_MANAGEMENT = 3 => "SubnetManagement",
    /// Nothing is wrong.
    INFORMATIONAL = 4 => "Informational",
    /// There is no event: the queue of notices was empty.
    EMPTY = 0x7f => "Empty",
    /// In an [`InformInfo`], every kind.
    ALL = 0xffff => "All",
))]
pub struct NoticeType(pub u16);

/// What raised a generic [`Notice`]. A vendor's notice has its [`Oui`](crate::Oui) here instead.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 24, hex, impl(Debug, Display, FromStr), values(
    /// A host or target adapter.
    CHANNEL_ADAPTER = 1 => "Channel Adapter",
    /// A switch.
    SWITCH = 2 => "Switch",
    /// A router.
    ROUTER = 3 => "Router",
    /// The manager of a class, such as the subnet manager.
    CLASS_MANAGER = 4 => "Class Manager",
    /// In an [`InformInfo`], every producer.
    ALL = 0xff_ffff => "All",
))]
pub struct ProducerType(pub u32);

/// An event, as a Trap or Report carries it. An SMP has room only for
/// [`NoticeSmp`](crate::smp::NoticeSmp).
#[doc(alias("ib_mad_notice_attr_t", "ib_mad_notice_attr"))]
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 80, secret_payload, impl(Debug))]
#[non_exhaustive]
pub struct Notice {
    /// Set for an event that the specification defines, clear for a vendor's own.
    #[doc(alias = "IB_NOTICE_IS_GENERIC_F")]
    pub is_generic: bool,
    /// The kind of event.
    #[doc(alias = "IB_NOTICE_TYPE_F")]
    #[ib(at = 1, bits = 7)]
    pub r#type: NoticeType,
    /// What raised the event. In a vendor's notice, the vendor's OUI.
    #[doc(alias("VendorID", "IB_NOTICE_PRODUCER_F"))]
    #[ib(at = 8)]
    pub producer_type: ProducerType,
    /// Which event it is. In a vendor's notice, the device id.
    #[doc(alias("DeviceID", "IB_NOTICE_TRAP_NUMBER_F"))]
    #[ib(at = 32)]
    pub trap_number: TrapNumber,
    /// The port that raised the event.
    #[doc(alias = "IB_NOTICE_ISSUER_LID_F")]
    #[ib(at = 48)]
    pub issuer_lid: Lid,
    /// Flips each time notices are taken off the agent's queue. Clear in a trap.
    #[doc(alias = "IB_NOTICE_TOGGLE_F")]
    #[ib(at = 64)]
    pub notice_toggle: bool,
    /// How many notices are queued, or in a Set how many to remove. Zero in a trap.
    #[doc(alias = "IB_NOTICE_COUNT_F")]
    #[ib(at = 65, bits = 15)]
    pub notice_count: u16,
    /// A layout from [`trap`](crate::trap), chosen by the class and the trap number.
    #[doc(alias = "IB_NOTICE_DATA_DETAILS_F")]
    #[ib(at = 80)]
    pub data_details: [u8; 54],
    /// The GID of the port that raised the event.
    #[ib(at = 512)]
    pub issuer_gid: Gid,
}

/// A subscription to events. A class manager then forwards those that match as Reports.
///
/// Start from [`InformInfoWire::subscription`]. **OpenSM accepts `default().with_subscribe(1)` and then
/// reports nothing**, because zero is no wildcard: it asks for fatal notices of vendor 0 from LID 0.
#[doc(alias = "ib_inform_info_t")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 36)]
#[non_exhaustive]
pub struct InformInfo {
    /// The port whose events are wanted. If it is zero, the LID range applies instead.
    pub gid: Gid,
    /// The lowest LID whose events are wanted, or [`Lid::PERMISSIVE`] for all.
    #[ib(at = 128)]
    pub lid_range_begin: Lid,
    /// The highest LID whose events are wanted. Zero stands for the lowest alone, but OpenSM then
    /// reports nothing: give that LID at both ends.
    #[ib(at = 144)]
    pub lid_range_end: Lid,
    /// 1 for events that the specification defines, 0 for a vendor's own.
    #[ib(reserved_before = 16, at = 176)]
    pub is_generic: u8,
    /// 1 to subscribe, 0 to end the subscription.
    #[ib(at = 184)]
    pub subscribe: u8,
    /// The kind of event wanted, or [`NoticeType::ALL`].
    #[ib(at = 192)]
    #[doc(alias = "trap_type")]
    pub r#type: NoticeType,
    /// The event wanted, or [`TrapNumber::ALL`]. For a vendor's events, the device id.
    #[doc(alias = "DeviceID")]
    #[ib(at = 208)]
    pub trap_number: TrapNumber,
    /// The queue pair that Reports go to. It tells subscriptions apart when one is ended.
    #[ib(at = 224)]
    pub qpn: Qpn,
    /// The longest time that the subscriber takes to answer a Report.
    #[ib(reserved_before = 3, at = 251, bits = 5)]
    pub resp_time_value: Timeout,
    /// The producer wanted, or [`ProducerType::ALL`]. For a vendor's events, the vendor's OUI.
    #[doc(alias = "VendorID")]
    #[ib(reserved_before = 8, at = 264)]
    pub producer_type: ProducerType,
}
