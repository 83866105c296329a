use ib_layout::IbValue;

/// One side's name for a connection. Zero stands for a name not yet known.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
#[doc(alias = "CommunicationID")]
pub struct CommId(pub u32);

/// Ties a [`SidrRep`](super::SidrRep) to its request.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct RequestId(pub u32);

/// The bits that this class adds to ClassPortInfo's CapabilityMask.
///
/// Only OpenSM's header has them, and it gives each bit's number in place of its mask.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    RELIABLE_CONNECTION = 1 << 9 => "IsReliableConnectionCapable",
    RELIABLE_DATAGRAM = 1 << 10 => "IsReliableDatagramCapable",
    RAW_DATAGRAM = 1 << 11 => "IsRawDatagramCapable",
    UNRELIABLE_CONNECTION = 1 << 12 => "IsUnreliableConnectionCapable",
    SIDR = 1 << 13 => "IsSIDRCapable",
))]
pub struct Capabilities(pub u16);

crate::value::hex_formats!(CommId, RequestId);
