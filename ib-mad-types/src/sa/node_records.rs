use ib_layout::IbLayout;

use crate::Lid;
use crate::smp::{NodeDescription, NodeInfo, SmInfo};

/// A node, as seen through one of its end ports. An adapter has a record for each port.
#[doc(alias("ib_node_record_t", "NR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 108)]
#[non_exhaustive]
pub struct NodeRecord {
    /// The end port's base LID. OpenSM finds the record by any of the port's LIDs. The record has no
    /// LMC, so [`Query::matches`](super::Query::matches) takes only this one.
    #[doc(alias = "IB_SA_NR_LID_F")]
    pub lid: Lid,
    /// What the node is.
    #[ib(reserved_before = 16, at = 32, nested)]
    pub node_info: NodeInfo,
    /// The node's name.
    #[doc(alias = "IB_SA_NR_NODEDESC_F")]
    #[ib(at = 352, nested)]
    pub node_description: NodeDescription,
}

/// A subnet manager that the master knows of, itself included.
#[doc(alias("SMInfoRecord", "ib_sminfo_record_t", "SMIR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 28)]
#[non_exhaustive]
pub struct SmInfoRecord {
    /// The port that the manager runs on.
    pub lid: Lid,
    /// The manager's priority and state.
    #[ib(reserved_before = 16, at = 32, nested)]
    pub sm_info: SmInfo,
}

/// One direction of a link. Each cable has two records.
#[doc(alias("ib_link_record_t", "LR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 8)]
#[non_exhaustive]
pub struct LinkRecord {
    /// The end port or switch at the near end.
    pub from_lid: Lid,
    /// The port's number at the near end.
    #[ib(at = 16)]
    #[doc(alias = "from_port_num")]
    pub from_port: u8,
    /// The port's number at the far end.
    #[ib(at = 24)]
    #[doc(alias = "to_port_num")]
    pub to_port: u8,
    /// The end port or switch at the far end.
    #[ib(at = 32, reserved_after = 16)]
    pub to_lid: Lid,
}
