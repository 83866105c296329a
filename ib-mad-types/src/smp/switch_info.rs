use ib_layout::{IbLayout, IbValue};

use super::{PortState, QueueLifetime};
use crate::Lid;

/// The ways in which one SMP can set a switch's SL-to-VL mapping for many ports.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), flags(
    /// The attribute modifier may stand for all input ports or all output ports.
    WILDCARD = 1 << 0 => "Wildcard",
    /// The attribute may be a [`SlToVlMappingTableMasked`](super::SlToVlMappingTableMasked). Only
    /// NVIDIA's OpenSM header has this.
    PORT_MASK = 1 << 1 => "PortMask",
))]
pub struct SlToVlProgramming(pub u8);

/// The sizes of a switch's tables, and its settings that belong to no one port.
///
/// To change a field, start from [`SwitchInfoWire::to_set`].
#[doc(alias = "ib_switch_info_t")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 20)]
#[non_exhaustive]
pub struct SwitchInfo {
    /// How many entries the linear forwarding table has room for. Zero if there is none.
    #[doc(alias("IB_SW_LINEAR_FDB_CAP_F", "lin_cap"))]
    pub linear_fdb_cap: u16,
    /// How many entries the random forwarding table has room for. Zero if there is none.
    #[doc(alias("IB_SW_RANDOM_FDB_CAP_F", "rand_cap"))]
    #[ib(at = 16)]
    pub random_fdb_cap: u16,
    /// How many entries the multicast forwarding table has room for.
    #[doc(alias("IB_SW_MCAST_FDB_CAP_F", "mcast_cap"))]
    #[ib(at = 32)]
    pub multicast_fdb_cap: u16,
    /// The highest LID in use in the linear table. Packets for higher ones are dropped.
    #[doc(alias("IB_SW_LINEAR_FDB_TOP_F", "lin_top"))]
    #[ib(at = 48)]
    pub linear_fdb_top: Lid,
    /// The port for packets whose LID is not in the random table.
    #[doc(alias("IB_SW_DEF_PORT_F", "def_port"))]
    #[ib(at = 64)]
    pub default_port: u8,
    /// The port for multicast packets whose LID is not in the table, if they came in by another
    /// port.
    #[doc(alias("IB_SW_DEF_MCAST_PRIM_F", "def_mcast_pri_port"))]
    #[ib(at = 72)]
    pub default_multicast_primary_port: u8,
    /// The port for such packets if they came in by the primary port.
    #[doc(alias("IB_SW_DEF_MCAST_NOT_PRIM_F", "def_mcast_not_port"))]
    #[ib(at = 80)]
    pub default_multicast_not_primary_port: u8,
    /// How long a packet may stay in the switch.
    #[doc(alias = "IB_SW_LIFE_TIME_F")]
    #[ib(at = 88)]
    pub life_time_value: QueueLifetime,
    /// Set by the switch when a link goes up or down. Writing `true` clears it, and writing `false`
    /// leaves it.
    #[doc(alias = "IB_SW_STATE_CHANGE_F")]
    #[ib(at = 93)]
    pub port_state_change: bool,
    /// The short cuts supported for setting SL-to-VL mappings.
    #[doc(alias = "IB_SW_OPT_SLTOVL_MAPPING_F")]
    #[ib(at = 94)]
    pub optimized_sl_to_vl_mapping_programming: SlToVlProgramming,
    /// How many ranges of LIDs each port can have in the random table.
    #[doc(alias = "IB_SW_LIDS_PER_PORT_F")]
    #[ib(at = 96)]
    pub lids_per_port: u16,
    /// How many entries the P_Key table of each external port has.
    #[doc(alias("IB_SW_PARTITION_ENFORCE_CAP_F", "enforce_cap"))]
    #[ib(at = 112)]
    pub partition_enforcement_cap: u16,
    /// Whether ports can check the P_Key of packets received.
    #[doc(alias = "IB_SW_PARTITION_ENF_INB_F")]
    #[ib(at = 128)]
    pub inbound_enforcement_cap: bool,
    /// Whether ports can check the P_Key of packets sent.
    #[doc(alias = "IB_SW_PARTITION_ENF_OUTB_F")]
    #[ib(at = 129)]
    pub outbound_enforcement_cap: bool,
    /// Whether ports can drop raw packets received.
    #[doc(alias = "IB_SW_FILTER_RAW_INB_F")]
    #[ib(at = 130)]
    pub filter_raw_inbound_cap: bool,
    /// Whether ports can drop raw packets to be sent.
    #[doc(alias = "IB_SW_FILTER_RAW_OUTB_F")]
    #[ib(at = 131)]
    pub filter_raw_outbound_cap: bool,
    /// Whether port 0 is a full end port, with states and settings like an adapter's.
    #[doc(alias = "IB_SW_ENHANCED_PORT0_F")]
    #[ib(at = 132)]
    pub enhanced_port0: bool,
    /// The highest LID in use in the multicast table, or zero for no limit. It needs
    /// [`PortCapabilities::MULTICAST_FDB_TOP`](super::PortCapabilities::MULTICAST_FDB_TOP). Only
    /// python-rdma gives its component bit.
    #[doc(alias("IB_SW_MCAST_FDB_TOP_F", "mcast_top"))]
    #[ib(reserved_before = 11, at = 144, reserved_components = 2)]
    pub multicast_fdb_top: Lid,
}

impl SwitchInfoWire {
    /// Turns the reply to a Get into a Set that changes nothing.
    ///
    /// It leaves out `port_state_change`. Sent back as read, that bit would clear itself, and the
    /// subnet manager would miss the change. Read-only fields and reserved bits stay as they are.
    ///
    /// ```
    /// use ib_mad_types::{Lid, smp::SwitchInfoWire};
    ///
    /// let reply = SwitchInfoWire::default().with_port_state_change(true);
    /// let set = reply.to_set().with_linear_fdb_top(Lid(12));
    /// assert!(!set.port_state_change());
    /// ```
    #[must_use]
    pub const fn to_set(&self) -> Self {
        let mut set = *self;
        set.set_port_state_change(false);
        set
    }
}

/// The states of 128 ports of a switch, in one reply. Only NVIDIA's OpenSM header gives the fields.
#[doc(alias = "ib_switch_port_state_table_t")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct SwitchPortStateTable {
    /// The state of each port of the block, in order.
    pub port_states: [PortState; 128],
}
