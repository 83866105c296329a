//! What the attribute modifier means for each attribute.
//!
//! A modifier is a layout like any other. One that is only a port, block, slot or index converts from
//! that number.
//!
//! ```
//! use ib_mad_types::class::{Class, Subn};
//! use ib_mad_types::modifier::SlToVlModifierWire;
//! use ib_mad_types::smp::SlToVlMappingTable;
//!
//! let ports = SlToVlModifierWire::default().with_input_port(1).with_output_port(2);
//! let request = Subn::get::<SlToVlMappingTable>().with_modifier(ports);
//! assert_eq!(request.view().header().attribute_modifier(), 0x0102);
//! assert_eq!(request.view().modifier::<SlToVlMappingTable>()?.input_port(), 1);
//! # Ok::<(), ib_mad_types::MadError>(())
//! ```

#[cfg(feature = "nvidia")]
mod nodes;
#[cfg(feature = "nvidia")]
mod register;
#[cfg(feature = "nvidia")]
mod routing;

use ib_layout::{IbLayout, IbValue};

#[cfg(feature = "nvidia")]
pub use nodes::*;
#[cfg(feature = "nvidia")]
pub use register::*;
#[cfg(feature = "nvidia")]
pub use routing::*;

/// A modifier that is unused, or whose fields are not declared.
///
/// It does not convert from a number, so that a port given to an attribute that keeps its port in a
/// field does not compile.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct RawModifier {
    /// All 32 bits.
    #[ib(hex)]
    pub value: u32,
}

/// Picks a port.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct PortModifier {
    /// The port's number.
    #[ib(reserved_before = 24)]
    pub port: u8,
}

/// Picks a piece of a table that is too long for one MAD.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct BlockModifier {
    /// The block's number, from zero.
    pub block: u32,
}

/// Picks an I/O controller.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct SlotModifier {
    /// The controller's slot, from 1.
    #[ib(reserved_before = 16)]
    pub slot: u16,
}

/// Picks one of several, such as a sampling mechanism or a piece of diagnostic data.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct IndexModifier {
    /// Which one, from zero.
    pub index: u32,
}

/// The modifier of [`PortInfo`](crate::smp::PortInfo).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct PortInfoModifier {
    /// The manager understands the extended link speeds.
    #[doc(alias = "SMSupportsExtendedSpeeds")]
    pub extended_speeds: bool,
    /// The port's number. On an adapter, 0 is the port that receives the request.
    #[ib(reserved_before = 23, at = 24)]
    pub port: u8,
}

/// The modifier of [`PKeyTable`](crate::smp::PKeyTable).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct PKeyTableModifier {
    /// The port of a switch. Other nodes ignore it.
    #[ib(reserved_before = 8)]
    pub port: u8,
    /// The block of 32 keys.
    #[ib(at = 16)]
    pub block: u16,
}

/// The modifier of [`SlToVlMappingTable`](crate::smp::SlToVlMappingTable), on a switch.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct SlToVlModifier {
    /// A Set applies to every input port.
    #[ib(reserved_before = 14)]
    pub all_input_ports: bool,
    /// A Set applies to every output port.
    pub all_output_ports: bool,
    /// The port at which packets arrive.
    #[ib(at = 16)]
    pub input_port: u8,
    /// The port by which they leave.
    pub output_port: u8,
}

/// The modifier of [`VlArbitrationTable`](crate::smp::VlArbitrationTable).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct VlArbitrationModifier {
    /// Which table, and which half of it.
    pub block: VlArbitrationBlock,
    /// The port of a switch.
    #[ib(reserved_before = 8, at = 24)]
    pub port: u8,
}

/// One of the four blocks of a port's arbitration tables.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// Entries 0 to 31 of the low-priority table.
    LOW_FIRST = 1 => "Low priority 0-31",
    /// Entries 32 to 63 of the low-priority table.
    LOW_SECOND = 2 => "Low priority 32-63",
    /// Entries 0 to 31 of the high-priority table.
    HIGH_FIRST = 3 => "High priority 0-31",
    /// Entries 32 to 63 of the high-priority table.
    HIGH_SECOND = 4 => "High priority 32-63",
))]
pub struct VlArbitrationBlock(pub u16);

/// The modifier of [`MulticastForwardingTable`](crate::smp::MulticastForwardingTable).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct MulticastForwardingModifier {
    /// The group of 16 ports.
    #[ib(bits = 4)]
    pub position: u8,
    /// The block of 32 multicast LIDs.
    #[ib(reserved_before = 19, at = 23, bits = 9)]
    pub block: u16,
}

/// The modifier of [`SmInfo`](crate::smp::SmInfo).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct SmInfoModifier {
    /// What a Set tells the other manager to do.
    pub control: SmControl,
}

/// What one subnet manager tells another with a Set of SMInfo.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// Take over as the master.
    HANDOVER = 1 => "Handover",
    /// The sender has taken over.
    ACKNOWLEDGE = 2 => "Acknowledge",
    /// Go from standby to not active.
    DISABLE = 3 => "Disable",
    /// Go from not active to standby.
    STANDBY = 4 => "Standby",
    /// Go from standby to discovering.
    DISCOVER = 5 => "Discover",
))]
pub struct SmControl(pub u32);

/// The modifier of [`HierarchyInfo`](crate::smp::HierarchyInfo).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct HierarchyInfoModifier {
    /// Which of the port's hierarchies.
    #[ib(reserved_before = 16)]
    pub index: u8,
    /// The port's number.
    #[ib(at = 24)]
    pub port: u8,
}

/// The modifier of [`VlGroupsArbiterConfig`](crate::smp::VlGroupsArbiterConfig) and
/// [`VlArbiterConfig`](crate::smp::VlArbiterConfig).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct EnhVlArbiterModifier {
    /// The elements are minimum bandwidths, not rate limits.
    pub minimum_bandwidth: bool,
    /// The attribute is about lanes, not groups of them. A request's type sets it.
    pub per_vl: bool,
    /// The port's number.
    #[ib(reserved_before = 22, at = 24)]
    pub port: u8,
}

/// The modifier of [`PortInfoRecord`](crate::sa::PortInfoRecord).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct PortInfoRecordModifier {
    /// A port matches if it has the query's capabilities, whatever others it has.
    #[ib(reserved_after = 31)]
    pub capability_subset: bool,
}

/// The modifier of [`ServiceEntries`](crate::dm::ServiceEntries).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct ServiceEntriesModifier {
    /// The I/O controller's slot, from 1.
    pub slot: u16,
    /// The last entry wanted.
    #[ib(at = 16)]
    pub last: u8,
    /// The first entry wanted.
    pub first: u8,
}

macro_rules! from_main_field {
    ($($wire:ident . $with:ident ($ty:ty);)*) => {$(
        impl From<$ty> for $wire {
            #[inline]
            fn from(value: $ty) -> Self {
                Self::default().$with(value)
            }
        }
    )*};
}

from_main_field! {
    PortModifierWire.with_port(u8);
    BlockModifierWire.with_block(u32);
    SlotModifierWire.with_slot(u16);
    IndexModifierWire.with_index(u32);
    PortInfoModifierWire.with_port(u8);
    SmInfoModifierWire.with_control(SmControl);
}
