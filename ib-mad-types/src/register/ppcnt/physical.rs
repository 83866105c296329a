use ib_layout::IbLayout;

use super::BitErrorRate;

/// What a port's line code and forward error correction (FEC) have counted.
///
/// Later versions of mstflint add 32-bit counts of links gone down (bit 1536) and of recoveries
/// (1568), and split the former into unintended (1920) and intended (1952). Here those bits are
/// reserved.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[non_exhaustive]
pub struct PpcntPhysicalLayer {
    /// Milliseconds since the counters were cleared.
    #[ib(at = 0)]
    pub time_since_last_clear: u64,
    /// Symbols that could not be decoded.
    #[ib(at = 64)]
    pub symbol_errors: u64,
    /// Blocks with a bad sync header.
    #[ib(at = 128)]
    pub sync_headers_errors: u64,
    /// Parity errors on lane 0, or pattern errors during a PRBS test.
    #[ib(at = 192)]
    pub edpl_bip_errors_lane0: u64,
    /// Parity errors on lane 1, or pattern errors during a PRBS test.
    #[ib(at = 256)]
    pub edpl_bip_errors_lane1: u64,
    /// Parity errors on lane 2, or pattern errors during a PRBS test.
    #[ib(at = 320)]
    pub edpl_bip_errors_lane2: u64,
    /// Parity errors on lane 3, or pattern errors during a PRBS test.
    #[ib(at = 384)]
    pub edpl_bip_errors_lane3: u64,
    /// Fire code blocks repaired on lane 0.
    #[ib(at = 448)]
    pub fc_fec_corrected_blocks_lane0: u64,
    /// Fire code blocks repaired on lane 1.
    #[ib(at = 512)]
    pub fc_fec_corrected_blocks_lane1: u64,
    /// Fire code blocks repaired on lane 2.
    #[ib(at = 576)]
    pub fc_fec_corrected_blocks_lane2: u64,
    /// Fire code blocks repaired on lane 3.
    #[ib(at = 640)]
    pub fc_fec_corrected_blocks_lane3: u64,
    /// Fire code blocks beyond repair on lane 0.
    #[ib(at = 704)]
    pub fc_fec_uncorrectable_blocks_lane0: u64,
    /// Fire code blocks beyond repair on lane 1.
    #[ib(at = 768)]
    pub fc_fec_uncorrectable_blocks_lane1: u64,
    /// Fire code blocks beyond repair on lane 2.
    #[ib(at = 832)]
    pub fc_fec_uncorrectable_blocks_lane2: u64,
    /// Fire code blocks beyond repair on lane 3.
    #[ib(at = 896)]
    pub fc_fec_uncorrectable_blocks_lane3: u64,
    /// Reed-Solomon blocks repaired.
    #[ib(at = 960)]
    pub rs_fec_corrected_blocks: u64,
    /// Reed-Solomon blocks beyond repair.
    #[ib(at = 1024)]
    pub rs_fec_uncorrectable_blocks: u64,
    /// Reed-Solomon blocks that arrived intact.
    #[ib(at = 1088)]
    pub rs_fec_no_errors_blocks: u64,
    /// Reed-Solomon symbols repaired on all lanes.
    #[ib(reserved_before = 64, at = 1216)]
    pub rs_fec_corrected_symbols_total: u64,
    /// Those on lane 0.
    #[ib(at = 1280)]
    pub rs_fec_corrected_symbols_lane0: u64,
    /// Those on lane 1.
    #[ib(at = 1344)]
    pub rs_fec_corrected_symbols_lane1: u64,
    /// Those on lane 2.
    #[ib(at = 1408)]
    pub rs_fec_corrected_symbols_lane2: u64,
    /// Those on lane 3.
    #[ib(at = 1472)]
    pub rs_fec_corrected_symbols_lane3: u64,
    /// Those on lane 4.
    #[ib(reserved_before = 64, at = 1600)]
    pub rs_fec_corrected_symbols_lane4: u64,
    /// Those on lane 5.
    #[ib(at = 1664)]
    pub rs_fec_corrected_symbols_lane5: u64,
    /// Those on lane 6.
    #[ib(at = 1728)]
    pub rs_fec_corrected_symbols_lane6: u64,
    /// Those on lane 7.
    #[ib(at = 1792, reserved_after = 128)]
    pub rs_fec_corrected_symbols_lane7: u64,
}

/// A port's bit errors and their rates.
///
/// Later versions of mstflint add a raw rate for each lane (bits 864 to 991), which is reserved
/// here, and call `symbol_fec_ber_coef` `symbol_ber_coef`.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[ib(join(
    /// The rate before any correction.
    name = raw_ber, ty = BitErrorRate, parts(raw_ber_magnitude, raw_ber_coef)
))]
#[ib(join(
    /// The rate after FEC.
    name = effective_ber, ty = BitErrorRate, parts(effective_ber_magnitude, effective_ber_coef)
))]
#[ib(join(
    /// The rate after FEC and retransmission.
    name = symbol_ber, ty = BitErrorRate, parts(symbol_ber_magnitude, symbol_fec_ber_coef)
))]
#[non_exhaustive]
pub struct PpcntStatistics {
    /// Milliseconds since the counters were cleared.
    #[ib(at = 0)]
    pub time_since_last_clear: u64,
    /// Bits received.
    #[ib(at = 64)]
    pub phy_received_bits: u64,
    /// Wrong bits that neither FEC nor retransmission put right.
    #[ib(at = 128)]
    pub phy_symbol_errors: u64,
    /// Bits that FEC put right.
    #[ib(at = 192)]
    pub phy_corrected_bits: u64,
    /// Wrong bits seen on lane 0.
    #[ib(at = 256)]
    pub phy_raw_errors_lane0: u64,
    /// Wrong bits seen on lane 1.
    #[ib(at = 320)]
    pub phy_raw_errors_lane1: u64,
    /// Wrong bits seen on lane 2.
    #[ib(at = 384)]
    pub phy_raw_errors_lane2: u64,
    /// Wrong bits seen on lane 3.
    #[ib(at = 448)]
    pub phy_raw_errors_lane3: u64,
    /// Wrong bits seen on lane 4.
    #[ib(at = 512)]
    pub phy_raw_errors_lane4: u64,
    /// Wrong bits seen on lane 5.
    #[ib(at = 576)]
    pub phy_raw_errors_lane5: u64,
    /// Wrong bits seen on lane 6.
    #[ib(at = 640)]
    pub phy_raw_errors_lane6: u64,
    /// Wrong bits seen on lane 7.
    #[ib(at = 704)]
    pub phy_raw_errors_lane7: u64,
    /// The negated exponent of `raw_ber`.
    #[ib(reserved_before = 16, at = 784)]
    pub raw_ber_magnitude: u8,
    /// The coefficient of `raw_ber`.
    #[ib(reserved_before = 4, at = 796, bits = 4)]
    pub raw_ber_coef: u8,
    /// The negated exponent of `effective_ber`.
    #[ib(reserved_before = 16, at = 816)]
    pub effective_ber_magnitude: u8,
    /// The coefficient of `effective_ber`.
    #[ib(reserved_before = 4, at = 828, bits = 4)]
    pub effective_ber_coef: u8,
    /// The negated exponent of `symbol_ber`.
    #[ib(reserved_before = 16, at = 848)]
    pub symbol_ber_magnitude: u8,
    /// The coefficient of `symbol_ber`.
    #[ib(reserved_before = 4, at = 860, bits = 4)]
    pub symbol_fec_ber_coef: u8,
    /// Wrong bits left after FEC, or all of them on a link without it.
    #[ib(reserved_before = 128, at = 992, reserved_after = 928)]
    pub phy_effective_errors: u64,
}

/// Reed-Solomon blocks, by how many of their symbols were wrong.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[non_exhaustive]
pub struct PpcntFecHistogram {
    /// The blocks in each bin. The register PPHCR says how many bins are in use, and their ranges.
    #[ib(at = 0, reserved_after = 960)]
    pub hist: [u64; 16],
}
