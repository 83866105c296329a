use ib_layout::{IbLayout, IbValue};

use crate::{Gid, Lid, Mtu, MulticastScope, PKey, QKey, Rate, Selector, ServiceLevel, Timeout};

/// The ways in which a port belongs to a multicast group.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), flags(
    /// It sends and receives. It can create the group, and keeps it in being.
    FULL_MEMBER = 1 << 0 => "FullMember",
    /// It sends and receives, but does not keep the group in being.
    NON_MEMBER = 1 << 1 => "NonMember",
    /// It only sends, and does not keep the group in being.
    SEND_ONLY_NON_MEMBER = 1 << 2 => "SendOnlyNonMember",
    /// It only sends. It can create the group, and keeps it in being.
    SEND_ONLY_FULL_MEMBER = 1 << 3 => "SendOnlyFullMember",
))]
pub struct JoinState(pub u8);

/// A port's membership of a multicast group. A Set joins or creates the group, and a Delete leaves:
/// [`Query::membership`](super::Query::membership) makes each.
#[doc(alias(
    "MCMemberRecord",
    "ib_member_rec_t",
    "umad_sa_mcmember_record",
    "ib_sa_mcmember_rec",
    "MCMR"
))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 52)]
#[non_exhaustive]
pub struct McMemberRecord {
    /// The group. Zero, in a request to create one, lets the SA choose.
    #[doc(alias = "IB_SA_MCM_MGID_F")]
    pub mgid: Gid,
    /// The member.
    #[doc(alias = "IB_SA_MCM_PORTGID_F")]
    #[ib(at = 128)]
    pub port_gid: Gid,
    /// The key of the group's datagrams.
    #[doc(alias("Q_Key", "IB_SA_MCM_QKEY_F"))]
    #[ib(at = 256)]
    pub q_key: QKey,
    /// The group's multicast LID, which the SA assigns.
    #[doc(alias = "IB_SA_MCM_MLID_F")]
    #[ib(at = 288)]
    pub mlid: Lid,
    /// How a request's `mtu` is compared.
    #[ib(at = 304)]
    pub mtu_selector: Selector,
    /// The largest payload in the group.
    #[doc(alias = "IB_SA_MCM_MTU_F")]
    #[ib(at = 306)]
    pub mtu: Mtu,
    /// The traffic class for the global route header.
    #[doc(alias = "IB_SA_MCM_TCLASS_F")]
    #[ib(at = 312)]
    pub t_class: u8,
    /// The group's partition.
    #[doc(alias("P_Key", "IB_SA_MCM_PKEY_F"))]
    #[ib(at = 320)]
    pub p_key: PKey,
    /// How a request's `rate` is compared.
    #[ib(at = 336)]
    pub rate_selector: Selector,
    /// The speed that every member must be capable of.
    #[doc(alias = "IB_SA_MCM_RATE_F")]
    #[ib(at = 338)]
    pub rate: Rate,
    /// How a request's `packet_life_time` is compared.
    #[ib(at = 344)]
    pub packet_life_time_selector: Selector,
    /// The longest time that a packet takes to reach a member.
    #[ib(at = 346)]
    pub packet_life_time: Timeout,
    /// The group's service level.
    #[doc(alias = "IB_SA_MCM_SL_F")]
    #[ib(at = 352)]
    pub sl: ServiceLevel,
    /// The flow label for the global route header.
    #[doc(alias = "IB_SA_MCM_FLOW_LABEL_F")]
    #[ib(at = 356, bits = 20, hex)]
    pub flow_label: u32,
    /// How many routers a packet may cross.
    #[ib(at = 376)]
    pub hop_limit: u8,
    /// How far the group reaches, as in its GID.
    #[ib(at = 384)]
    pub scope: MulticastScope,
    /// The memberships to add or remove, or in a reply those that the port now has.
    #[doc(alias = "IB_SA_MCM_JOIN_STATE_F")]
    #[ib(at = 388)]
    pub join_state: JoinState,
    /// Set by the SA if another port made the request. OpenSM's C bit-field lands seven bits later
    /// on little-endian hosts.
    #[doc(alias = "IB_SA_MCM_PROXY_JOIN_F")]
    #[ib(at = 392, reserved_after = 23)]
    pub proxy_join: bool,
}
