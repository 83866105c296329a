use ib_layout::IbLayout;

use crate::Guid;

/// A block of an end port's GUID table. The attribute modifier is the block number.
#[doc(alias("GUIDInfo", "ib_guid_info_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct GuidInfo {
    /// The GUIDs, with zero for an empty entry. The first of block 0 is the port's own and cannot
    /// be set.
    #[doc(alias = "IB_GI_GUID0_F")]
    #[ib(components = each)]
    pub guid_block: [Guid; 8],
}
