use ib_layout::IbLayout;

use crate::GidPrefix;
use crate::smp::NodeType;

/// One node along a path, in the reply to a GetTraceTable.
///
/// The SA may disguise GUIDs as ids that can be compared only with each other.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 48)]
#[non_exhaustive]
pub struct TraceRecord {
    /// The node's subnet.
    pub gid_prefix: GidPrefix,
    /// Changes when the SA changes its ids. Only ids of one generation can be compared.
    #[ib(at = 64)]
    pub id_generation: u16,
    /// The kind of node.
    #[ib(reserved_before = 8, at = 88)]
    pub node_type: NodeType,
    /// Stands for the node.
    #[ib(at = 96, hex)]
    pub node_id: u64,
    /// Stands for the node's chassis. Zero if it is not known.
    #[ib(at = 160, hex)]
    pub chassis_id: u64,
    /// Stands for the port that the path enters by.
    #[ib(at = 224, hex)]
    pub entry_port_id: u64,
    /// Stands for the port that the path leaves by.
    #[ib(at = 288, hex)]
    pub exit_port_id: u64,
    /// The number of the port that the path enters by.
    #[ib(at = 352)]
    pub entry_port: u8,
    /// The number of the port that the path leaves by.
    #[ib(at = 360, reserved_after = 16)]
    pub exit_port: u8,
}
