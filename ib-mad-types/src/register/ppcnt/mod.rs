//! PPCNT, a port's counters.

mod bit_error_rate;
mod infiniband;
mod physical;
mod retransmission;

use ib_layout::{IbLayout, IbValue};

pub use bit_error_rate::BitErrorRate;
pub use infiniband::*;
pub use physical::*;
pub use retransmission::*;

/// One group of a port's counters. Ask with the port and `grp`, and read the group's overlay.
///
/// **Set `pnat` to [`PortNumbering::INFINIBAND`] for a port's number from discovery.** The default is the
/// device's own numbering, in which the same number may be another port.
///
/// Names and offsets are those of mstflint 4.21's database, with the halves of each 64-bit counter
/// joined. Ethernet's groups have no overlay. Later versions add `plane_ind` (4 bits at 52), which
/// picks a plane of the port and is reserved here.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 256)]
#[ib(join(
    /// The port's whole number.
    name = port, ty = u16, parts(lp_msb, local_port)
))]
#[ib(overlay(
    /// Link-level retransmission.
    name = link_level_retrans_cntr_grp_data, layout = PpcntLlr, at = 64,
    when(grp = PpcntGroup::LLR)
))]
#[ib(overlay(
    /// Errors of the line code and FEC.
    name = phys_layer_cntrs, layout = PpcntPhysicalLayer, at = 64,
    when(grp = PpcntGroup::PHYSICAL_LAYER)
))]
#[ib(overlay(
    /// Bit errors and their rates.
    name = phys_layer_stat_cntrs, layout = PpcntStatistics, at = 64,
    when(grp = PpcntGroup::STATISTICS)
))]
#[ib(overlay(
    /// InfiniBand's port counters.
    name = ib_portcntrs_attribute_grp_data, layout = PpcntPortCounters, at = 64,
    when(grp = PpcntGroup::PORT_COUNTERS)
))]
#[ib(overlay(
    /// InfiniBand's port counters, with 64 bits each.
    name = ib_long_portcntrs_attribute_grp_data, layout = PpcntExtendedPortCounters, at = 64,
    when(grp = PpcntGroup::EXTENDED_PORT_COUNTERS)
))]
#[ib(overlay(
    /// Physical-layer retransmission.
    name = plr_counters, layout = PpcntPlr, at = 64,
    when(grp = PpcntGroup::PLR)
))]
#[ib(overlay(
    /// Reed-Solomon blocks by their number of errors.
    name = rs_fec_histograms_counters, layout = PpcntFecHistogram, at = 64,
    when(grp = PpcntGroup::FEC_HISTOGRAM)
))]
#[ib(overlay(
    /// Unicast packets, and errors by cause.
    name = infiniband_packets_counter, layout = PpcntPacketCounters, at = 64,
    when(grp = PpcntGroup::PACKET_COUNTERS)
))]
#[ib(overlay(
    /// Data and drops.
    name = infiniband_general_counter, layout = PpcntGeneralCounters, at = 64,
    when(grp = PpcntGroup::GENERAL_COUNTERS)
))]
#[non_exhaustive]
pub struct Ppcnt {
    /// The switch partition, or 0 on an adapter.
    #[ib(at = 0)]
    pub swid: u8,
    /// The low 8 bits of the port's number.
    #[ib(at = 8)]
    pub local_port: u8,
    /// How the port is numbered.
    #[ib(at = 16)]
    pub pnat: PortNumbering,
    /// The two bits above `local_port`.
    #[ib(at = 18, bits = 2)]
    pub lp_msb: u8,
    /// Which side of a retimer or gearbox is meant. 0 is the network port.
    #[ib(at = 20, bits = 4)]
    pub port_type: u8,
    /// The group in `counter_set`.
    #[ib(reserved_before = 2, at = 26)]
    pub grp: PpcntGroup,
    /// Clears the group, even in a Get.
    #[ib(at = 32)]
    pub clr: bool,
    /// Port 255 is one port. Without this, it stands for all ports in a Set.
    #[ib(at = 33)]
    pub lp_gl: bool,
    /// With `clr`, the profile of counters to clear. 0 is all of them.
    #[ib(reserved_before = 22, at = 56, bits = 3)]
    pub grp_profile: u8,
    /// The priority or traffic class, in groups that count by one.
    #[ib(at = 59, bits = 5)]
    pub prio_tc: u8,
    /// The group's bytes.
    #[ib(at = 64)]
    pub counter_set: [u8; 248],
}

/// A group of counters in [`Ppcnt`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 6, impl(Debug, Display, FromStr), values(
    /// Link-level retransmission. Read it with [`PpcntWire::link_level_retrans_cntr_grp_data`].
    LLR = 0x08,
    /// Errors of the line code and FEC. Read it with [`PpcntWire::phys_layer_cntrs`].
    PHYSICAL_LAYER = 0x12,
    /// Bit errors and their rates. Read it with [`PpcntWire::phys_layer_stat_cntrs`].
    STATISTICS = 0x16,
    /// InfiniBand's port counters. Read it with [`PpcntWire::ib_portcntrs_attribute_grp_data`].
    PORT_COUNTERS = 0x20,
    /// InfiniBand's port counters, with 64 bits each. Read it with [`PpcntWire::ib_long_portcntrs_attribute_grp_data`].
    EXTENDED_PORT_COUNTERS = 0x21,
    /// Physical-layer retransmission. Read it with [`PpcntWire::plr_counters`].
    PLR = 0x22,
    /// Reed-Solomon blocks by their number of errors. Read it with [`PpcntWire::rs_fec_histograms_counters`].
    FEC_HISTOGRAM = 0x23,
    /// Unicast packets, and errors by cause. Read it with [`PpcntWire::infiniband_packets_counter`].
    PACKET_COUNTERS = 0x25,
    /// Data and drops. Read it with [`PpcntWire::infiniband_general_counter`].
    GENERAL_COUNTERS = 0x26,
))]
pub struct PpcntGroup(pub u8);

/// What a port's number means in a register.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// The device's own numbering.
    LOCAL = 0,
    /// The number that subnet management uses.
    INFINIBAND = 1,
    /// A host port. Only [`Ppcnt`] has it.
    HOST = 2,
    /// An out-of-band port. Only [`Ppcnt`] has it.
    OUT_OF_BAND = 3,
))]
pub struct PortNumbering(pub u8);
