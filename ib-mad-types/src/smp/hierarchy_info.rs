use ib_layout::IbLayout;

use crate::Guid;

/// Where a port sits in its enclosure. Only NVIDIA's OpenSM header gives the fields.
///
/// The attribute modifier has the port in bits 0 to 7, and the index of a hierarchy in bits 8 to 15.
#[doc(alias = "ib_hierarchy_info_t")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct HierarchyInfo {
    /// Names the scheme that gives the levels their meaning.
    pub template_guid: Guid,
    /// The highest index that the port has room for.
    #[ib(at = 64)]
    pub max_supported_index: u8,
    /// The highest index in use.
    #[ib(at = 72)]
    pub max_active_index: u8,
    /// How many of the levels are in use.
    #[ib(at = 80, bits = 4)]
    pub active_levels: u8,
    /// The port's place at each level, encoded as the template says.
    #[ib(reserved_before = 12, at = 96, hex)]
    pub levels: [u32; 13],
}
