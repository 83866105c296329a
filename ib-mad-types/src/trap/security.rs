use ib_layout::{IbLayout, IbValue};

use crate::common::{AttributeId, Method};
use crate::{Gid, Lid, ManagementKey, PKey, Qpn, ServiceLevel};

/// Trap 256: an SMP had the wrong M_Key.
#[doc(alias = "ntc_256")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct Trap256 {
    /// The LID that the SMP came from.
    #[ib(reserved_before = 16, at = 16)]
    pub lid_addr: Lid,
    /// The SMP's `dr_slid`, if it came by a directed route.
    #[ib(at = 32)]
    pub dr_slid: Lid,
    /// The SMP's method.
    #[ib(at = 48)]
    pub method: Method,
    /// The SMP's attribute.
    #[ib(reserved_before = 8, at = 64)]
    #[doc(alias = "attr_id")]
    pub attribute_id: AttributeId,
    /// The SMP's attribute modifier.
    #[ib(at = 80, hex)]
    #[doc(alias = "attr_mod")]
    pub attribute_modifier: u32,
    /// The key that was tried.
    #[ib(at = 112)]
    pub m_key: ManagementKey,
    /// Whether the SMP came by a directed route, which makes the fields about the route valid.
    #[ib(reserved_before = 8, at = 184)]
    pub dr_notice: bool,
    /// Whether the return path was too long to fit here.
    #[ib(at = 185)]
    pub dr_path_truncated: bool,
    /// How many hops the return path has.
    #[ib(at = 186, bits = 6)]
    pub dr_hop_count: u8,
    /// The ports that lead back to the sender.
    #[ib(at = 192)]
    #[doc(alias = "dr_rtn_path")]
    pub dr_notice_return_path: [u8; 30],
}

/// Traps 257 and 258: an end port received a packet with the wrong P_Key or Q_Key.
#[doc(alias("Trap258", "ntc_257_258"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct Trap257 {
    /// The packet's source.
    #[ib(reserved_before = 16, at = 16)]
    #[doc(alias = "lid1")]
    pub lid_addr1: Lid,
    /// The packet's destination.
    #[ib(at = 32)]
    #[doc(alias = "lid2")]
    pub lid_addr2: Lid,
    /// The packet's Q_Key in trap 258. In trap 257 the low 16 bits are its P_Key.
    #[ib(at = 48, hex)]
    pub key: u32,
    /// The packet's service level.
    #[ib(at = 80)]
    pub sl: ServiceLevel,
    /// The queue pair that sent it.
    #[ib(reserved_before = 4, at = 88)]
    pub qp1: Qpn,
    /// The queue pair that it was for.
    #[ib(reserved_before = 8, at = 120)]
    pub qp2: Qpn,
    /// The source GID, or zero if the packet had no global route header.
    #[ib(at = 144)]
    #[doc(alias = "gid1")]
    pub gid_addr1: Gid,
    /// The destination GID, or zero if the packet had no global route header.
    #[ib(at = 272, reserved_after = 32)]
    #[doc(alias = "gid2")]
    pub gid_addr2: Gid,
}

/// A mask of the fields of a [`Trap259`] that the switch filled in. No public source names the bits.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct Trap259DataValid(pub u16);

/// Trap 259 of subnet management: a switch port dropped a packet for its P_Key.
#[doc(alias = "ntc_259")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 54)]
#[non_exhaustive]
pub struct Trap259 {
    /// Which of the fields about the packet are filled in. Wireshark 4.0 cannot read it.
    pub data_valid: Trap259DataValid,
    /// The packet's source.
    #[ib(at = 16)]
    #[doc(alias = "lid1")]
    pub lid_addr1: Lid,
    /// The packet's destination.
    #[ib(at = 32)]
    #[doc(alias = "lid2")]
    pub lid_addr2: Lid,
    /// The packet's key.
    #[ib(at = 48)]
    pub p_key: PKey,
    /// The packet's service level.
    #[ib(at = 64)]
    pub sl: ServiceLevel,
    /// The queue pair that sent it.
    #[ib(reserved_before = 4, at = 72)]
    pub qp1: Qpn,
    /// The queue pair that it was for.
    #[ib(reserved_before = 8, at = 104)]
    pub qp2: Qpn,
    /// The source GID.
    #[ib(at = 128)]
    #[doc(alias = "gid1")]
    pub gid_addr1: Gid,
    /// The destination GID.
    #[ib(at = 256)]
    #[doc(alias = "gid2")]
    pub gid_addr2: Gid,
    /// The switch.
    #[ib(at = 384)]
    pub sw_lid_addr: Lid,
    /// The port that dropped the packet.
    #[ib(at = 400, reserved_after = 24)]
    pub port_no: u8,
}
