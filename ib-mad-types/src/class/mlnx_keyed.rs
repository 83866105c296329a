use super::{Class, ClassSet, Members, MlnxNodeToNode, MlnxVendor};

/// NVIDIA's classes 0x0A and 0x0C, which report a wrong key with the same trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MlnxVendorOrNodeToNode {}

impl ClassSet for MlnxVendorOrNodeToNode {
    const MEMBERS: Members = Members::of(&[MlnxVendor::ID, MlnxNodeToNode::ID]);
}
