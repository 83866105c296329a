use ib_layout::IbLayout;

use crate::PKey;

/// A block of the partitions that a port belongs to.
///
/// The attribute modifier has the block number in bits 0 to 15, and on a switch the port above.
#[doc(alias("P_KeyTable", "ib_pkey_table_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct PKeyTable {
    /// The keys. An entry whose partition number is zero is empty.
    #[doc(alias("P_KeyTableBlock", "pkey_entry"))]
    pub p_key_table_block: [PKey; 32],
}

/// The two parts of a [`PKey`], as a layout.
#[doc(alias = "P_KeyBlockElement")]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 2)]
#[non_exhaustive]
pub struct PKeyBlockElement {
    /// Set for a full member, clear for a limited one.
    pub membership_type: bool,
    /// The partition's number.
    #[doc(alias = "P_KeyBase")]
    #[ib(at = 1, bits = 15, hex)]
    pub p_key_base: u16,
}
