use ib_layout::{IbLayout, IbValue};

use crate::register::BitErrorRate;

/// Why a link last went down.
///
/// Later versions of mstflint call the last, lowest and highest rates raw ones, and read the bits
/// of `ber` as a count of symbol alarms. They add whether the link went down on purpose (4 bits at
/// 24), and effective and symbol rates from bit 288.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 48)]
#[ib(join(
    /// The last rate.
    name = last_ber, ty = BitErrorRate, parts(last_ber_exp, last_ber_mantissa)
))]
#[ib(join(
    /// A rate whose period the database does not give.
    name = ber, ty = BitErrorRate, parts(ber_exp, ber_mantissa)
))]
#[ib(join(
    /// The lowest rate.
    name = min_ber, ty = BitErrorRate, parts(min_ber_exp, min_ber_mantissa)
))]
#[ib(join(
    /// The highest rate.
    name = max_ber, ty = BitErrorRate, parts(max_ber_exp, max_ber_mantissa)
))]
#[non_exhaustive]
pub struct PddrLinkDownInfo {
    /// The end that caused it.
    #[ib(reserved_before = 28, at = 28)]
    pub down_blame: PddrBlame,
    /// This end's reason.
    #[ib(reserved_before = 24, at = 56)]
    pub local_reason_opcode: PddrLinkDownReason,
    /// The other end's reason.
    #[ib(reserved_before = 24, at = 88)]
    pub remote_reason_opcode: PddrLinkDownReason,
    /// The reason over both: this end's code, or the other's plus 100.
    #[ib(reserved_before = 24, at = 120)]
    pub e2e_reason_opcode: u8,
    /// The coefficient of `last_ber`.
    #[ib(reserved_before = 4, at = 132, bits = 4)]
    pub last_ber_mantissa: u8,
    /// The negated exponent of `last_ber`.
    #[ib(at = 136)]
    pub last_ber_exp: u8,
    /// The coefficient of `ber`.
    #[ib(reserved_before = 4, at = 148, bits = 4)]
    pub ber_mantissa: u8,
    /// The negated exponent of `ber`.
    #[ib(at = 152)]
    pub ber_exp: u8,
    /// The coefficient of `min_ber`.
    #[ib(reserved_before = 4, at = 164, bits = 4)]
    pub min_ber_mantissa: u8,
    /// The negated exponent of `min_ber`.
    #[ib(at = 168)]
    pub min_ber_exp: u8,
    /// The coefficient of `max_ber`.
    #[ib(reserved_before = 4, at = 180, bits = 4)]
    pub max_ber_mantissa: u8,
    /// The negated exponent of `max_ber`.
    #[ib(at = 184)]
    pub max_ber_exp: u8,
    /// Alarms about the bit error rate.
    #[ib(reserved_before = 16, at = 208)]
    #[doc(alias = "num_of_ber_alarams")]
    pub num_of_ber_alarms: u16,
    /// Milliseconds that the port took to become disabled, or 0 if it is not.
    #[ib(at = 224)]
    pub time_to_link_down_to_disable: u32,
    /// Milliseconds that its receiver took to turn off, or 0 if it is not off.
    #[ib(at = 256, reserved_after = 96)]
    pub time_to_link_down_to_rx_loss: u32,
}

/// The end that took a link down.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    /// It is not known.
    UNKNOWN = 0,
    /// This end.
    LOCAL_PHY = 1,
    /// The other end.
    REMOTE_PHY = 2,
))]
pub struct PddrBlame(pub u8);

/// Why a link went down. Later versions of mstflint name more, from 28 to 62.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// It has not gone down.
    NONE = 0,
    /// The cause is not known.
    UNKNOWN = 1,
    /// Too many symbols or bits were wrong.
    HIGH_ERROR_RATE = 2,
    /// The receiver lost the blocks' boundaries.
    BLOCK_LOCK_LOSS = 3,
    /// The lanes fell out of step.
    ALIGNMENT_LOSS = 4,
    /// FEC lost its codewords' boundaries.
    FEC_SYNC_LOSS = 5,
    /// The clock lost its lock.
    PLL_LOCK_LOSS = 6,
    /// A queue overflowed.
    FIFO_OVERFLOW = 7,
    /// A SKIP was seen where none belongs.
    FALSE_SKIP = 8,
    /// There were too many minor errors.
    MINOR_ERROR_THRESHOLD = 9,
    /// Physical-layer retransmission timed out.
    RETRANSMISSION_TIMEOUT = 10,
    /// Heartbeats failed.
    HEARTBEAT_ERRORS = 11,
    /// Flow control credits stopped coming.
    CREDIT_WATCHDOG = 12,
    /// There were too many link integrity errors.
    INTEGRITY_THRESHOLD = 13,
    /// A receive buffer overran.
    BUFFER_OVERRUN = 14,
    /// An out-of-band command closed a healthy link.
    OUT_OF_BAND_COMMAND = 15,
    /// An out-of-band command closed a link with many errors.
    OUT_OF_BAND_COMMAND_HIGH_BER = 16,
    /// An in-band command closed a healthy link.
    IN_BAND_COMMAND = 17,
    /// An in-band command closed a link with many errors.
    IN_BAND_COMMAND_HIGH_BER = 18,
    /// The verification gateway closed it.
    VERIFICATION_GATEWAY = 19,
    /// The other end signalled a fault.
    REMOTE_FAULT = 20,
    /// The other end began to train again.
    RECEIVED_TS1 = 21,
    /// Management closed it.
    MANAGEMENT_COMMAND = 22,
    /// The cable was pulled.
    CABLE_UNPLUGGED = 23,
    /// The cable could not be read.
    CABLE_ACCESS = 24,
    /// It was too hot.
    THERMAL_SHUTDOWN = 25,
    /// The current was wrong.
    CURRENT_ISSUE = 26,
    /// It needed more power than allowed.
    POWER_BUDGET = 27,
))]
pub struct PddrLinkDownReason(pub u8);
