use ib_layout::{IbLayout, IbValue};

use crate::common::{AttributeId, Method};
use crate::{Gid, Lid, ManagementKey, Qpn};

/// Trap 259 of baseboard management: a request had the wrong B_Key.
#[doc(alias("BMTrap259", "ntc_bkey_259"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct BmTrap259 {
    /// The LID that the request came from.
    pub lid_addr: Lid,
    /// The request's method.
    #[ib(at = 16)]
    pub method: Method,
    /// The request's attribute.
    #[ib(reserved_before = 8, at = 32)]
    pub attribute_id: AttributeId,
    /// The request's attribute modifier.
    #[ib(at = 48, hex)]
    pub attribute_modifier: u32,
    /// The queue pair that sent it.
    #[ib(reserved_before = 8, at = 88)]
    pub qp: Qpn,
    /// The key that was tried.
    #[ib(at = 112)]
    pub b_key: ManagementKey,
    /// The GID that it came from, or zero if it had no global route header.
    #[ib(at = 176, reserved_after = 128)]
    pub gid_addr: Gid,
}

/// What raised a [`BmTrap260`]. Only opa-ff has these.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// The module management entity.
    MME = 0 => "MME",
    /// The module management entity, in a vendor's own format.
    OEM_MME = 1 => "OEM MME",
    /// The chassis management entity, with a request to remove the module.
    CME_RTR = 2 => "CME RTR",
    /// A wake request event.
    WRE = 3 => "WRE",
    /// The chassis management entity.
    CME = 4 => "CME",
    /// The chassis management entity, in a vendor's own format.
    OEM_CME = 5 => "OEM CME",
))]
pub struct BmTrapType(pub u8);

/// Trap 260 of baseboard management: an event in a module or chassis. Only opa-ff has it.
#[doc(alias = "BMTrap260")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct BmTrap260 {
    /// How many bytes of the event's data are in use.
    pub data_length: u8,
    /// What raised the event.
    #[ib(at = 8)]
    pub trap_type: BmTrapType,
    /// Narrows the type down, in a way that depends on it.
    #[ib(at = 16, bits = 24, hex)]
    pub trap_type_modifier: u32,
    /// The event's data, in a format that depends on the type.
    #[ib(at = 40)]
    pub trap_data: [u8; 49],
}
