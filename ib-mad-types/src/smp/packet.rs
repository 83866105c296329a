use ib_layout::IbLayout;

use crate::common::{AttributeId, MadHeader, Method, MgmtClass, Status, TransactionId};
use crate::{Lid, ManagementKey};

/// A whole SMP that switches forward by LID, as they do any packet.
#[doc(alias("SMPLIDRouted", "ib_smp_t"))]
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[non_exhaustive]
pub struct SmpLidRouted {
    /// The common header.
    #[ib(nested)]
    pub mad_header: MadHeader,
    /// Must equal the port's M_Key, if the port has one and protects this operation.
    #[doc(alias("M_Key", "IB_MAD_MKEY_F"))]
    #[ib(at = 192)]
    pub m_key: ManagementKey,
    /// The attribute.
    #[ib(reserved_before = 256, at = 512, reserved_after = 1024)]
    pub smp_data: [u8; 64],
}

/// The common header as a directed-route SMP has it, with a direction and a place on the path.
#[doc(alias("MADHeaderDirected", "ib_smp_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 24)]
#[non_exhaustive]
pub struct MadHeaderDirected {
    /// The version of the MAD format, which is 1.
    #[doc(alias = "IB_MAD_BASEVER_F")]
    pub base_version: u8,
    /// [`MgmtClass::SUBN_DIRECTED_ROUTE`].
    #[doc(alias = "IB_MAD_MGMTCLASS_F")]
    #[ib(at = 8)]
    pub mgmt_class: MgmtClass,
    /// The version of the class's formats, which is 1.
    #[doc(alias = "IB_MAD_CLASSVER_F")]
    #[ib(at = 16)]
    pub class_version: u8,
    /// The operation, with the response bit (R) on top.
    #[doc(alias("IB_MAD_METHOD_F", "IB_MAD_RESPONSE_F"))]
    #[ib(at = 24)]
    pub method: Method,
    /// The direction: clear on the way out, set on the way back. Wireshark shows it as part of the
    /// status.
    #[doc(alias = "IB_DRSMP_DIRECTION_F")]
    #[ib(at = 32)]
    pub d: bool,
    /// The outcome, in a reply. Zero in a request.
    #[doc(alias = "IB_DRSMP_STATUS_F")]
    #[ib(at = 33, bits = 15)]
    pub status: Status,
    /// How far along the path the packet is. A request starts with 0.
    #[doc(alias("IB_DRSMP_HOPPTR_F", "hop_ptr"))]
    #[ib(at = 48)]
    pub hop_pointer: u8,
    /// How many links the path has, at most 63. Zero reaches the sender's own node.
    #[doc(alias = "IB_DRSMP_HOPCNT_F")]
    #[ib(at = 56)]
    pub hop_count: u8,
    /// Chosen by the requester, and repeated in the reply.
    #[doc(alias("IB_MAD_TRID_F", "trans_id"))]
    #[ib(at = 64)]
    pub transaction_id: TransactionId,
    /// Which attribute the SMP is about.
    #[doc(alias("IB_MAD_ATTRID_F", "attr_id"))]
    #[ib(at = 128)]
    pub attribute_id: AttributeId,
    /// More detail on the outcome. Only NVIDIA's OpenSM header has it; elsewhere it is reserved.
    #[ib(at = 144, hex)]
    pub additional_status: u16,
    /// An argument whose meaning depends on the attribute, such as a port or block number.
    #[doc(alias("IB_MAD_ATTRMOD_F", "attr_mod"))]
    #[ib(at = 160, hex)]
    pub attribute_modifier: u32,
}

/// A whole SMP that names the port by which to leave each node. It works before LIDs are assigned.
#[doc(alias("SMPDirectedRoute", "ib_smp_t", "umad_smp", "ib_smp"))]
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[non_exhaustive]
pub struct SmpDirectedRoute {
    /// The common header, with the direction and hop count.
    #[ib(nested)]
    pub mad_header: MadHeaderDirected,
    /// Must equal the port's M_Key, if the port has one and protects this operation.
    #[doc(alias("M_Key", "IB_MAD_MKEY_F"))]
    #[ib(at = 192)]
    pub m_key: ManagementKey,
    /// The requester's LID if the route starts with a part routed by LID, otherwise
    /// [`Lid::PERMISSIVE`].
    #[doc(alias = "IB_DRSMP_DRSLID_F")]
    #[ib(at = 256)]
    pub dr_slid: Lid,
    /// The responder's LID if the route ends with a part routed by LID, otherwise
    /// [`Lid::PERMISSIVE`].
    #[doc(alias = "IB_DRSMP_DRDLID_F")]
    #[ib(at = 272)]
    pub dr_dlid: Lid,
    /// The attribute.
    #[ib(reserved_before = 224, at = 512)]
    pub smp_data: [u8; 64],
    /// The port to leave by at each hop, in entries 1 to the hop count. Entry 0 is not used.
    #[doc(alias = "IB_DRSMP_PATH_F")]
    #[ib(at = 1024)]
    pub initial_path: [u8; 64],
    /// The port arrived at on each hop, filled in on the way out for the reply to follow.
    #[doc(alias = "IB_DRSMP_RPATH_F")]
    #[ib(at = 1536)]
    pub return_path: [u8; 64],
}
