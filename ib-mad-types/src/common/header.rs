use ib_layout::{IbLayout, IbValue};

use super::{Method, MgmtClass, Status};

/// The number of an attribute. It names one only together with a [`MgmtClass`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct AttributeId(pub u16);

/// Ties a reply to its request.
///
/// Linux overwrites the upper 32 bits of a request's id to find the sender again, so a program
/// chooses and compares only the lower 32.
#[doc(alias = "TID")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct TransactionId(pub u64);

impl TransactionId {
    /// The 32 bits that a reply is sure to repeat.
    #[inline]
    pub const fn low(self) -> u32 {
        self.0 as u32
    }

    /// The other 32 bits, where Linux writes the number of the agent that sends a request.
    #[inline]
    pub const fn high(self) -> u32 {
        (self.0 >> u32::BITS) as u32
    }
}

/// The first 24 bytes of every MAD.
///
/// A directed-route SMP reads the second word differently: see
/// [`MadHeaderDirected`](crate::smp::MadHeaderDirected).
#[doc(alias("MADHeader", "ib_mad_t", "umad_hdr", "ib_mad_hdr"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 24)]
#[non_exhaustive]
pub struct MadHeader {
    /// The version of the MAD format, which is 1.
    #[doc(alias = "IB_MAD_BASEVER_F")]
    pub base_version: u8,
    /// The service that the MAD belongs to.
    #[doc(alias = "IB_MAD_MGMTCLASS_F")]
    #[ib(at = 8)]
    pub mgmt_class: MgmtClass,
    /// The version of the class's formats.
    #[doc(alias = "IB_MAD_CLASSVER_F")]
    #[ib(at = 16)]
    pub class_version: u8,
    /// The operation, with the response bit (R) on top.
    #[doc(alias("IB_MAD_METHOD_F", "IB_MAD_RESPONSE_F"))]
    #[ib(at = 24)]
    pub method: Method,
    /// The outcome, in a reply. Zero in a request.
    #[doc(alias = "IB_MAD_STATUS_F")]
    #[ib(at = 32)]
    pub status: Status,
    /// Left to the class. Only directed-route SMPs are known to use it.
    #[ib(at = 48, hex)]
    pub class_specific: u16,
    /// Chosen by the requester, and repeated in the reply.
    #[doc(alias("IB_MAD_TRID_F", "trans_id"))]
    #[ib(at = 64)]
    pub transaction_id: TransactionId,
    /// Which of the class's attributes the MAD is about.
    #[doc(alias("IB_MAD_ATTRID_F", "attr_id"))]
    #[ib(at = 128)]
    pub attribute_id: AttributeId,
    /// More detail on the outcome. Only NVIDIA's OpenSM header has it; elsewhere it is reserved.
    #[ib(at = 144, hex)]
    pub additional_status: u16,
    /// An argument whose meaning depends on the attribute, such as a port or block number.
    #[doc(alias("IB_MAD_ATTRMOD_F", "attr_mod"))]
    #[ib(at = 160, hex)]
    pub attribute_modifier: u32,
}

/// A whole MAD of any class. CM and the vendor classes 0x09 to 0x0f have no further header.
#[doc(alias("MAD", "umad_packet", "ib_mad"))]
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[non_exhaustive]
pub struct Mad {
    /// The common header.
    #[ib(nested)]
    pub mad_header: MadHeader,
    /// The class's own header, if it has one, and then the attribute.
    #[ib(at = 192)]
    pub data: [u8; 232],
}

crate::value::hex_formats!(AttributeId, TransactionId);
