use ib_layout::IbLayout;

use super::Opcode;
use crate::{PKey, Psn, Qpn};

/// The base transport header.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 12)]
#[doc(alias("BTH", "ib_unpacked_bth", "BaseTransportHeader"))]
#[non_exhaustive]
pub struct Bth {
    /// The service and operation, which decide the headers that follow.
    #[doc(alias = "OpCode")]
    pub op_code: Opcode,
    /// Asks the receiver for a solicited event.
    #[ib(at = 8)]
    pub se: bool,
    /// Set while the connection is in the migrated state, with no alternate path armed.
    #[ib(at = 9)]
    #[doc(alias = "MigReq")]
    pub mig_req: bool,
    /// Bytes added to the payload to fill its last word.
    #[ib(at = 10, bits = 2)]
    #[doc(alias = "PadCnt")]
    pub pad_cnt: u8,
    /// The transport header's version, 0.
    #[ib(at = 12, bits = 4)]
    #[doc(alias = "TVer")]
    pub t_ver: u8,
    /// The partition.
    #[ib(at = 16)]
    pub p_key: PKey,
    /// The packet met congestion on its way. Only Linux has this field.
    #[ib(at = 32)]
    pub fecn: bool,
    /// Packets sent the other way met congestion. Only Linux has this field.
    #[ib(at = 33)]
    pub becn: bool,
    /// The destination queue pair: 0 for subnet management, 1 for other MADs.
    #[ib(reserved_before = 6, at = 40)]
    #[doc(alias = "DestQP")]
    pub dest_qp: Qpn,
    /// Asks the receiver to acknowledge this packet.
    #[ib(at = 64)]
    #[doc(alias = "AckReq")]
    pub ack_req: bool,
    /// The packet's sequence number.
    #[ib(reserved_before = 7, at = 72)]
    pub psn: Psn,
}
