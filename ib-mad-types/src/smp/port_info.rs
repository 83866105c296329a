use ib_layout::IbLayout;

use super::{
    DataVls, InitType, LinkSpeed, LinkSpeedEnabled, LinkSpeedExt, LinkSpeedExt2,
    LinkSpeedExt2Enabled, LinkSpeedExt2Supported, LinkSpeedExtEnabled, LinkSpeedExtSupported,
    LinkSpeedSupported, LinkWidth, LinkWidthEnabled, LinkWidthSupported, MKeyProtection,
    PortCapabilities, PortCapabilities2, PortDiagCode, PortPhysicalState, PortState, QueueLifetime,
    TrapSuppression,
};
use crate::{GidPrefix, Lid, ManagementKey, Mtu, ServiceLevel, Timeout};

/// A port's address, link state and settings.
///
/// The attribute modifier is the port number, with bit 31 set by a manager that knows the extended
/// speeds. A switch keeps its addresses, keys and capabilities on port 0 alone. To change a field,
/// start from [`PortInfoWire::to_set`].
#[doc(alias("ib_port_info_t", "ib_port_info"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct PortInfo {
    /// The key that SMPs must carry. Zero turns the check off.
    #[doc(alias("M_Key", "IB_PORT_MKEY_F"))]
    pub m_key: ManagementKey,
    /// The upper half of the port's GIDs.
    #[doc(alias("IB_PORT_GID_PREFIX_F", "subnet_prefix"))]
    #[ib(at = 64)]
    pub gid_prefix: GidPrefix,
    /// The first of the port's LIDs.
    #[doc(alias("IB_PORT_LID_F", "base_lid"))]
    #[ib(at = 128)]
    pub lid: Lid,
    /// The master subnet manager, to which traps and SA requests go.
    #[doc(alias("IB_PORT_SMLID_F", "master_sm_base_lid"))]
    #[ib(at = 144)]
    pub master_sm_lid: Lid,
    /// The optional features supported.
    #[doc(alias = "IB_PORT_CAPMASK_F")]
    #[ib(at = 160)]
    pub capability_mask: PortCapabilities,
    /// The result of the port's own diagnostics.
    #[doc(alias = "IB_PORT_DIAG_F")]
    #[ib(at = 192)]
    pub diag_code: PortDiagCode,
    /// For how many seconds after a wrong M_Key the port waits for a right one, before it drops its
    /// protection. Zero is for ever.
    #[doc(alias("M_KeyLeasePeriod", "IB_PORT_MKEY_LEASE_F"))]
    #[ib(at = 208)]
    pub m_key_lease_period: u16,
    /// The port that the request came in by, which need not be the one described.
    #[doc(alias = "IB_PORT_LOCAL_PORT_F")]
    #[ib(at = 224)]
    pub local_port_num: u8,
    /// The widths that the link may train to.
    #[doc(alias = "IB_PORT_LINK_WIDTH_ENABLED_F")]
    #[ib(at = 232)]
    pub link_width_enabled: LinkWidthEnabled,
    /// The widths that the port is capable of.
    #[doc(alias = "IB_PORT_LINK_WIDTH_SUPPORTED_F")]
    #[ib(at = 240)]
    pub link_width_supported: LinkWidthSupported,
    /// The width in use. It means nothing while the link is down.
    #[doc(alias = "IB_PORT_LINK_WIDTH_ACTIVE_F")]
    #[ib(at = 248)]
    pub link_width_active: LinkWidth,
    /// The speeds up to QDR that the port is capable of.
    #[doc(alias = "IB_PORT_LINK_SPEED_SUPPORTED_F")]
    #[ib(at = 256)]
    pub link_speed_supported: LinkSpeedSupported,
    /// How far the link has been brought into service.
    #[doc(alias = "IB_PORT_STATE_F")]
    #[ib(at = 260)]
    pub port_state: PortState,
    /// What the physical layer is doing.
    #[doc(alias = "IB_PORT_PHYS_STATE_F")]
    #[ib(at = 264)]
    pub port_physical_state: PortPhysicalState,
    /// What the port does when its link is lost: sleep or poll.
    #[doc(alias = "IB_PORT_LINK_DOWN_DEF_F")]
    #[ib(at = 268)]
    pub link_down_default_state: PortPhysicalState,
    /// What a Get with the wrong M_Key may see.
    #[doc(alias("M_KeyProtectBits", "IB_PORT_MKEY_PROT_BITS_F"))]
    #[ib(at = 272)]
    pub m_key_protect_bits: MKeyProtection,
    /// The LID mask control: the port answers to 2 to this power LIDs.
    #[doc(alias = "IB_PORT_LMC_F")]
    #[ib(reserved_before = 3, at = 277, bits = 3)]
    pub lmc: u8,
    /// The speed in use, unless an extended speed overrides it.
    #[doc(alias = "IB_PORT_LINK_SPEED_ACTIVE_F")]
    #[ib(at = 280)]
    pub link_speed_active: LinkSpeed,
    /// The speeds up to QDR that the link may train to.
    #[doc(alias = "IB_PORT_LINK_SPEED_ENABLED_F")]
    #[ib(at = 284)]
    pub link_speed_enabled: LinkSpeedEnabled,
    /// The largest payload that the port may send over this link.
    #[doc(alias = "IB_PORT_NEIGHBOR_MTU_F")]
    #[ib(at = 288, bits = 4)]
    pub neighbor_mtu: Mtu,
    /// The service level for reaching the master subnet manager.
    #[doc(alias = "IB_PORT_SMSL_F")]
    #[ib(at = 292)]
    pub master_sm_sl: ServiceLevel,
    /// The data lanes that the port is capable of.
    #[doc(alias = "IB_PORT_VL_CAP_F")]
    #[ib(at = 296)]
    pub vl_cap: DataVls,
    /// How the port asks to be brought up.
    #[doc(alias = "IB_PORT_INIT_TYPE_F")]
    #[ib(at = 300)]
    pub init_type: InitType,
    /// How much the high-priority lanes may send before a low-priority one gets a turn, in units of
    /// 4096 bytes. Zero is one packet, and 255 is no limit.
    #[doc(alias = "IB_PORT_VL_HIGH_LIMIT_F")]
    #[ib(at = 304)]
    pub vl_high_limit: u8,
    /// How many entries the high-priority arbitration table has.
    #[doc(alias("IB_PORT_VL_ARBITRATION_HIGH_CAP_F", "vl_arb_high_cap"))]
    #[ib(at = 312)]
    pub vl_arbitration_high_cap: u8,
    /// How many entries the low-priority arbitration table has.
    #[doc(alias("IB_PORT_VL_ARBITRATION_LOW_CAP_F", "vl_arb_low_cap"))]
    #[ib(at = 320)]
    pub vl_arbitration_low_cap: u8,
    /// Which of the requests in `init_type` the manager honoured.
    #[doc(alias = "IB_PORT_INIT_TYPE_REPLY_F")]
    #[ib(at = 328)]
    pub init_type_reply: InitType,
    /// The largest payload that the port is capable of.
    #[doc(alias = "IB_PORT_MTU_CAP_F")]
    #[ib(at = 332, bits = 4)]
    pub mtu_cap: Mtu,
    /// After how many packets in a row dropped for `hoq_life` a switch takes the lane to be
    /// stalled.
    #[doc(alias = "IB_PORT_VL_STALL_COUNT_F")]
    #[ib(at = 336, bits = 3)]
    pub vl_stall_count: u8,
    /// How long a packet may wait at the head of a lane's queue in a switch or router.
    #[doc(alias = "IB_PORT_HOQ_LIFE_F")]
    #[ib(at = 339)]
    pub hoq_life: QueueLifetime,
    /// The data lanes in use.
    #[doc(alias = "IB_PORT_OPER_VLS_F")]
    #[ib(at = 344)]
    pub operational_vls: DataVls,
    /// Whether a switch port drops packets received whose P_Key is not in its table.
    #[doc(alias = "IB_PORT_PART_EN_INB_F")]
    #[ib(at = 348)]
    pub partition_enforcement_inbound: bool,
    /// Whether a switch port drops packets to be sent whose P_Key is not in its table.
    #[doc(alias = "IB_PORT_PART_EN_OUTB_F")]
    #[ib(at = 349)]
    pub partition_enforcement_outbound: bool,
    /// Whether a switch port drops raw packets received.
    #[doc(alias = "IB_PORT_FILTER_RAW_INB_F")]
    #[ib(at = 350)]
    pub filter_raw_inbound: bool,
    /// Whether a switch port drops raw packets to be sent.
    #[doc(alias = "IB_PORT_FILTER_RAW_OUTB_F")]
    #[ib(at = 351)]
    pub filter_raw_outbound: bool,
    /// How many SMPs had the wrong M_Key. It stops at its maximum, and writing zero clears it.
    #[doc(alias("M_KeyViolations", "IB_PORT_MKEY_VIOL_F"))]
    #[ib(at = 352)]
    pub m_key_violations: u16,
    /// How many packets had the wrong P_Key. It stops at its maximum, and writing zero clears it.
    #[doc(alias("P_KeyViolations", "IB_PORT_PKEY_VIOL_F"))]
    #[ib(at = 368)]
    pub p_key_violations: u16,
    /// How many datagrams had the wrong Q_Key. It stops at its maximum, and writing zero clears it.
    #[doc(alias("Q_KeyViolations", "IB_PORT_QKEY_VIOL_F"))]
    #[ib(at = 384)]
    pub q_key_violations: u16,
    /// How many entries the port's GUID table has.
    #[doc(alias = "IB_PORT_GUID_CAP_F")]
    #[ib(at = 400)]
    pub guid_cap: u8,
    /// Writing `true` asks the port's clients to renew their multicast memberships, services and
    /// subscriptions with the SA.
    #[doc(alias = "IB_PORT_CLIENT_REREG_F")]
    #[ib(at = 408)]
    pub client_reregister: bool,
    /// Whether multicast packets with the wrong P_Key raise no trap.
    #[doc(alias = "IB_PORT_MCAST_PKEY_SUPR_ENAB_F")]
    #[ib(at = 409)]
    pub multicast_p_key_trap_suppression_enabled: TrapSuppression,
    /// The longest time that a packet takes to reach another port. Traps are sent no more often
    /// than this.
    #[doc(alias = "IB_PORT_SUBN_TIMEOUT_F")]
    #[ib(at = 411, bits = 5)]
    pub subnet_time_out: Timeout,
    /// The longest time that the port takes to answer an SMP.
    #[doc(alias = "IB_PORT_RESP_TIME_VAL_F")]
    #[ib(reserved_before = 3, at = 419, bits = 5)]
    pub resp_time_value: Timeout,
    /// The threshold of physical errors at which the link trains again and trap 129 is raised.
    #[doc(alias = "IB_PORT_LOCAL_PHYS_ERR_F")]
    #[ib(at = 424, bits = 4)]
    pub local_phy_errors: u8,
    /// The threshold of flow control periods in a row with a buffer overrun, at which the link
    /// trains again and trap 130 is raised.
    #[doc(alias = "IB_PORT_OVERRUN_ERR_F")]
    #[ib(at = 428, bits = 4)]
    pub overrun_errors: u8,
    /// The most flow control credit that the port can give, in blocks of 64 bytes.
    #[doc(alias = "IB_PORT_MAX_CREDIT_HINT_F")]
    #[ib(at = 432)]
    pub max_credit_hint: u16,
    /// The speed in use, if XDR or faster. This field and the next two need
    /// [`PortCapabilities2::EXTENDED_SPEEDS2`]. No source gives them component bits.
    #[doc(alias = "IB_PORT_LINK_SPEED_EXT_ACTIVE_2_F")]
    #[ib(reserved_before = 1, at = 449, components = 0)]
    pub link_speed_ext_active2: LinkSpeedExt2,
    /// The speeds from XDR up that the port is capable of.
    #[doc(alias = "IB_PORT_LINK_SPEED_EXT_SUPPORTED_2_F")]
    #[ib(at = 451, components = 0)]
    pub link_speed_ext_supported2: LinkSpeedExt2Supported,
    /// The speeds from XDR up that the link may train to.
    #[doc(alias = "IB_PORT_LINK_SPEED_EXT_ENABLED_2_F")]
    #[ib(at = 453, components = 0)]
    pub link_speed_ext_enabled2: LinkSpeedExt2Enabled,
    /// The shortest time measured across the link and back, in units of 4 ns. It needs
    /// [`PortCapabilities::LINK_ROUND_TRIP_LATENCY`].
    #[doc(alias = "IB_PORT_LINK_ROUND_TRIP_F")]
    #[ib(at = 456, bits = 24)]
    pub link_round_trip_latency: u32,
    /// More optional features. It needs [`PortCapabilities::CAPABILITY_MASK2`].
    #[doc(alias = "IB_PORT_CAPMASK2_F")]
    #[ib(at = 480)]
    pub capability_mask2: PortCapabilities2,
    /// The speed in use, if from FDR to NDR. This field and the next two need
    /// [`PortCapabilities::EXTENDED_SPEEDS`].
    #[doc(alias = "IB_PORT_LINK_SPEED_EXT_ACTIVE_F")]
    #[ib(at = 496)]
    pub link_speed_ext_active: LinkSpeedExt,
    /// The speeds from FDR to NDR that the port is capable of.
    #[doc(alias = "IB_PORT_LINK_SPEED_EXT_SUPPORTED_F")]
    #[ib(at = 500)]
    pub link_speed_ext_supported: LinkSpeedExtSupported,
    /// The speeds from FDR to NDR that the link may train to.
    #[doc(alias = "IB_PORT_LINK_SPEED_EXT_ENABLED_F")]
    #[ib(reserved_before = 3, at = 507)]
    pub link_speed_ext_enabled: LinkSpeedExtEnabled,
}

impl PortInfoWire {
    /// Turns the reply to a Get into a Set that changes nothing.
    ///
    /// A reply sent back as it is would ask for states that cannot be set, and might make every
    /// client register again. So the three states and the four enabled widths and speeds become
    /// "no change", and `client_reregister` is cleared. All other bits stay as they are, as they do
    /// in OpenSM and `ibportstate`. That leaves the caller these cases:
    ///
    /// - The M_Key is written too. A Get made without the key, and an SA record, may show it as
    ///   zero: put the real one back, or the Set removes it.
    /// - A violation counter that read zero is cleared, so a violation between the Get and the Set
    ///   goes uncounted.
    /// - An end port that has no LID yet may refuse a Set whose `lid` or `master_sm_lid` is zero.
    /// - If the port has [`PortCapabilities::EXTENDED_SPEEDS`] (for a switch, if its port 0 has), set
    ///   the modifier's bit 31, [`extended_speeds`](crate::modifier::PortInfoModifier::extended_speeds),
    ///   in both the Get and the Set, as OpenSM does. It tells the port that you know FDR and faster
    ///   speeds. Without it, the port may hide them in its reply, and take the Set for that of an
    ///   older manager. A bare port number leaves the bit clear.
    ///
    /// ```
    /// use ib_mad_types::class::{Class, Subn};
    /// use ib_mad_types::modifier::PortInfoModifierWire;
    /// use ib_mad_types::smp::{PortInfoWire, PortState, QueueLifetime};
    ///
    /// let reply = PortInfoWire::default().with_port_state(PortState::ACTIVE);
    /// let set = reply.to_set().with_hoq_life(QueueLifetime(18));
    /// assert_eq!(set.port_state(), PortState::NO_CHANGE);
    ///
    /// let port = PortInfoModifierWire::default().with_port(3).with_extended_speeds(true);
    /// let request = Subn::set(&set).with_modifier(port);
    /// assert_eq!(request.view().header().attribute_modifier(), 0x8000_0003);
    /// ```
    #[must_use]
    pub const fn to_set(&self) -> Self {
        // `operational_vls` has a "no change" code too, but ibsim stores it as a number of lanes.
        let mut set = *self;
        set.set_port_state(PortState::NO_CHANGE);
        set.set_port_physical_state(PortPhysicalState::NO_CHANGE);
        set.set_link_down_default_state(PortPhysicalState::NO_CHANGE);
        set.set_link_width_enabled(LinkWidthEnabled::NO_CHANGE);
        set.set_link_speed_enabled(LinkSpeedEnabled::NO_CHANGE);
        set.set_link_speed_ext_enabled(LinkSpeedExtEnabled::NO_CHANGE);
        set.set_link_speed_ext_enabled2(LinkSpeedExt2Enabled::NO_CHANGE);
        set.set_client_reregister(false);
        set
    }
}
