use core::time::Duration;

use ib_layout::{IbLayout, IbValue};

/// The acknowledge extended transport header.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[doc(alias = "AETH")]
#[non_exhaustive]
pub struct Aeth {
    /// Whether this is an acknowledgement or a refusal, and its detail.
    pub syndrome: Syndrome,
    /// The sequence number of the last message that the responder completed.
    #[ib(at = 8, bits = 24)]
    pub msn: u32,
}

/// A responder's verdict: a kind in bits 5 and 6, and a code in the low five bits.
///
/// Only the NAKs have names, since the other kinds carry a number.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    /// A packet was missed.
    NAK_PSN_SEQUENCE_ERROR = 0x60 => "NAK: PSN sequence error",
    /// The opcode or length was not acceptable.
    NAK_INVALID_REQUEST = 0x61 => "NAK: invalid request",
    /// The key does not allow that access.
    NAK_REMOTE_ACCESS_ERROR = 0x62 => "NAK: remote access error",
    /// The responder failed by its own fault.
    NAK_REMOTE_OPERATIONAL_ERROR = 0x63 => "NAK: remote operational error",
    /// A reliable datagram named a bad queue pair or Q_Key.
    NAK_INVALID_RD_REQUEST = 0x64 => "NAK: invalid RD request",
))]
pub struct Syndrome(pub u8);

impl Syndrome {
    const ACK: u8 = 0x00;
    const RNR_NAK: u8 = 0x20;
    const NAK: u8 = 0x60;

    /// Whether the request was accepted.
    pub const fn is_ack(self) -> bool {
        self.kind() == Self::ACK
    }

    /// Whether the request was refused, other than by a receiver that was not ready.
    pub const fn is_nak(self) -> bool {
        self.kind() == Self::NAK
    }

    /// The code for the receive credits that an acknowledgement grants. 31 gives no count.
    pub const fn credit_code(self) -> Option<u8> {
        if self.is_ack() {
            Some(self.code())
        } else {
            None
        }
    }

    /// How long to wait before sending again, if the receiver was not ready.
    ///
    /// ```
    /// use core::time::Duration;
    /// use ib_mad_types::transport::Syndrome;
    ///
    /// assert_eq!(Syndrome(0x2c).rnr_delay(), Some(Duration::from_micros(640)));
    /// assert_eq!(Syndrome::NAK_INVALID_REQUEST.rnr_delay(), None);
    /// ```
    pub const fn rnr_delay(self) -> Option<Duration> {
        if self.kind() != Self::RNR_NAK {
            return None;
        }
        // The steps run 1, 2, 3, 4, 6, 8, 12 and so on, and code 0 stands for the one after 31.
        let steps = match self.code() {
            0 => 1 << 16,
            1 => 1,
            code => (2 + code as u64 % 2) << (code / 2 - 1),
        };
        Some(Duration::from_micros(10 * steps))
    }

    const fn kind(self) -> u8 {
        self.0 & 0x60
    }

    const fn code(self) -> u8 {
        self.0 & 0x1f
    }
}
