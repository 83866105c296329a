use ib_layout::{IbLayout, IbValue};

/// Line errors at FDR and faster speeds, while Reed-Solomon correction is off.
///
/// Nothing in the attribute tells it from [`PortExtendedSpeedsCountersRsFec`]: PortInfoExtended's
/// FECModeActive does. Only libibmad has this layout.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 140)]
#[non_exhaustive]
pub struct PortExtendedSpeedsCounters {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PESC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// The counters that a Set clears.
    #[ib(reserved_before = 48, at = 64)]
    #[doc(alias("CounterSelect", "IB_PESC_COUNTER_SELECT_F"))]
    pub counter_select: ExtendedSpeedsSelect,
    /// Blocks received with a bad sync header.
    #[ib(at = 128)]
    #[doc(alias("SyncHeaderErrorCounter", "IB_PESC_SYNC_HDR_ERR_CTR_F"))]
    pub sync_header_error_counter: u16,
    /// Blocks received with an unknown type.
    #[ib(at = 144)]
    #[doc(alias("UnknownBlockCounter", "IB_PESC_UNK_BLOCK_CTR_F"))]
    pub unknown_block_counter: u16,
    /// Errors detected on each physical lane.
    #[ib(at = 160)]
    #[doc(alias("ErrorDetectionCounterLane", "IB_PESC_ERR_DET_CTR_LANE0_F"))]
    pub error_detection_counter_lane: [u16; 12],
    /// Blocks that error correction mended on each physical lane.
    #[ib(at = 352)]
    #[doc(alias("FECCorrectableBlockCounterLane", "IB_PESC_FEC_CORR_BLOCK_CTR_LANE0_F"))]
    pub fec_correctable_block_counter_lane: [u32; 12],
    /// Blocks that error correction could not mend on each physical lane.
    #[ib(at = 736)]
    #[doc(alias(
        "FECUncorrectableBlockCounterLane",
        "IB_PESC_FEC_UNCORR_BLOCK_CTR_LANE0_F"
    ))]
    pub fec_uncorrectable_block_counter_lane: [u32; 12],
}

/// The form that [`PortExtendedSpeedsCounters`] takes while Reed-Solomon correction is on. Only
/// libibmad has this layout.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 152)]
#[doc(alias = "PortExtendedSpeedsCountersRSFEC")]
#[non_exhaustive]
pub struct PortExtendedSpeedsCountersRsFec {
    /// The port to read or clear, or [`ALL_PORTS`](super::ALL_PORTS).
    #[ib(reserved_before = 8, at = 8)]
    #[doc(alias("PortSelect", "IB_PESC_RSFEC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// The counters that a Set clears.
    #[ib(reserved_before = 48, at = 64)]
    #[doc(alias("CounterSelect", "IB_PESC_RSFEC_COUNTER_SELECT_F"))]
    pub counter_select: ExtendedSpeedsSelect,
    /// Blocks received with a bad sync header.
    #[ib(at = 128)]
    #[doc(alias("SyncHeaderErrorCounter", "IB_PESC_RSFEC_SYNC_HDR_ERR_CTR_F"))]
    pub sync_header_error_counter: u16,
    /// Blocks received with an unknown type.
    #[ib(at = 144)]
    #[doc(alias("UnknownBlockCounter", "IB_PESC_RSFEC_UNK_BLOCK_CTR_F"))]
    pub unknown_block_counter: u16,
    /// Symbols that error correction mended on each physical lane.
    #[ib(reserved_before = 192, at = 352)]
    #[doc(alias(
        "FECCorrectableSymbolCounterLane",
        "IB_PESC_RSFEC_FEC_CORR_SYMBOL_CTR_LANE0_F"
    ))]
    pub fec_correctable_symbol_counter_lane: [u32; 12],
    /// Blocks mended on the whole port.
    #[ib(reserved_before = 384, at = 1120)]
    #[doc(alias("PortFECCorrectableBlockCounter", "IB_PESC_PORT_FEC_CORR_BLOCK_CTR_F"))]
    pub port_fec_correctable_block_counter: u32,
    /// Blocks beyond mending on the whole port.
    #[ib(at = 1152)]
    #[doc(alias(
        "PortFECUncorrectableBlockCounter",
        "IB_PESC_PORT_FEC_UNCORR_BLOCK_CTR_F"
    ))]
    pub port_fec_uncorrectable_block_counter: u32,
    /// Symbols mended on the whole port.
    #[ib(at = 1184)]
    #[doc(alias("PortFECCorrectedSymbolCounter", "IB_PESC_PORT_FEC_CORR_SYMBOL_CTR_F"))]
    pub port_fec_corrected_symbol_counter: u32,
}

/// Chooses extended-speed counters to clear. No public source names the bits; `perfquery` sets them
/// all.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct ExtendedSpeedsSelect(pub u64);
