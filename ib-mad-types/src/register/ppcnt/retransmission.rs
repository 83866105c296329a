use ib_layout::IbLayout;

/// Physical-layer retransmission (PLR), which sends again what FEC could not repair.
///
/// Later versions of mstflint call the last two counters `plr_codes_loss` and
/// `plr_xmit_retry_events_within_t_sec_max`, so their meaning is uncertain.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[non_exhaustive]
pub struct PpcntPlr {
    /// Codewords received.
    #[ib(at = 0)]
    pub plr_rcv_codes: u64,
    /// Those with errors, repaired or not.
    #[ib(at = 64)]
    pub plr_rcv_code_err: u64,
    /// Those beyond repair.
    #[ib(at = 128)]
    pub plr_rcv_uncorrectable_code: u64,
    /// Codewords sent.
    #[ib(at = 192)]
    pub plr_xmit_codes: u64,
    /// Codewords sent again.
    #[ib(at = 256)]
    pub plr_xmit_retry_codes: u64,
    /// Times that a retransmission began.
    #[ib(at = 320)]
    pub plr_xmit_retry_events: u64,
    /// Times that the two ends synchronised.
    #[ib(at = 384)]
    pub plr_sync_events: u64,
    /// Times that retransmissions passed their limit.
    #[ib(at = 448)]
    pub hi_retransmission_rate: u64,
    /// The most retransmissions in one window of time.
    #[ib(at = 512, reserved_after = 1408)]
    pub plr_xmit_retry_codes_within_t_sec_max: u64,
}

/// Link-level retransmission (LLR).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[non_exhaustive]
pub struct PpcntLlr {
    /// Cells received, good or bad.
    #[ib(at = 0)]
    pub llr_rx_cells: u64,
    /// Those with any error.
    #[ib(at = 64)]
    pub llr_rx_error: u64,
    /// Those with a wrong CRC.
    #[ib(at = 128)]
    pub llr_rx_crc_error: u64,
    /// Cells sent, with repeats.
    #[ib(at = 192)]
    pub llr_tx_cells: u64,
    /// Cells sent again.
    #[ib(at = 256)]
    pub llr_tx_ret_cells: u64,
    /// Times that a retransmission began.
    #[ib(at = 320, reserved_after = 1600)]
    pub llr_tx_ret_events: u64,
}
