use ib_layout::IbLayout;

use crate::VirtualLane;

/// The virtual lane that each service level takes out of a port.
///
/// On a switch, the attribute modifier has the output port in bits 0 to 7 and the input port in
/// bits 8 to 15.
#[doc(alias("SLtoVLMappingTable", "ib_slvl_table_t", "SL2VL"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 8)]
#[non_exhaustive]
pub struct SlToVlMappingTable {
    /// Entry i is the lane for service level i. Lane 15 drops the packet.
    #[doc(alias = "IB_SLTOVL_MAPPING_TABLE_F")]
    pub sl_to_vl: [VirtualLane; 16],
}

/// A [`SlToVlMappingTable`] that sets many pairs of ports at once, on a switch that has
/// [`SlToVlProgramming::PORT_MASK`](super::SlToVlProgramming::PORT_MASK). Only NVIDIA's OpenSM
/// header has it.
#[doc(alias("SLtoVLMappingTableMasked", "ib_sl2vl_mapping_table_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct SlToVlMappingTableMasked {
    /// Entry i is the lane for service level i. Lane 15 drops the packet.
    pub sl_to_vl: [VirtualLane; 16],
    /// One bit for each input port that the mapping is for.
    #[ib(reserved_before = 192, at = 256)]
    pub input_port_mask: [u8; 16],
    /// One bit for each output port that the mapping is for.
    #[ib(at = 384)]
    pub output_port_mask: [u8; 16],
}

/// A block of the schedule by which a port's virtual lanes take turns to send.
///
/// The attribute modifier has the port in its low bits, and the block from bit 16: 1 and 2 are the
/// low-priority table, 3 and 4 the high-priority one.
#[doc(alias("VLArbitrationTable", "ib_vl_arb_table_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct VlArbitrationTable {
    /// The turns, in order. A lane may have several.
    #[doc(alias = "IB_VL_ARBITRATION_TABLE_F")]
    #[ib(nested)]
    pub vl_weight_pairs: [VlWeightBlockElement; 32],
}

/// One turn of a [`VlArbitrationTable`].
#[doc(alias("VLWeightBlockElement", "ib_vl_arb_element_t"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 2)]
#[non_exhaustive]
pub struct VlWeightBlockElement {
    /// The lane whose turn it is.
    #[ib(reserved_before = 4, at = 4)]
    pub vl: VirtualLane,
    /// How much it may send, in units of 64 bytes. Zero skips the turn.
    #[ib(at = 8)]
    pub weight: u8,
}
