use ib_layout::IbLayout;

use crate::Lid;
use crate::common::MadHeader;

/// A whole SNMP tunnelling MAD.
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[doc(alias = "SNMPTunnelingMAD")]
#[non_exhaustive]
pub struct SnmpTunnelingMad {
    /// The common header.
    #[ib(nested)]
    #[doc(alias = "MADHeader")]
    pub mad_header: MadHeader,
    /// An address that the SNMP agent uses to redirect the message.
    #[ib(reserved_before = 256, at = 448, hex)]
    #[doc(alias = "RAddress")]
    pub r_address: u32,
    /// How many bytes of `data` are in use.
    #[ib(at = 480)]
    #[doc(alias = "PayloadLength")]
    pub payload_length: u8,
    /// Which piece of a longer SNMP message this is.
    #[ib(at = 488)]
    #[doc(alias = "SegmentNumber")]
    pub segment_number: u8,
    /// The port that the message came from.
    #[ib(at = 496)]
    #[doc(alias = "SourceLID")]
    pub source_lid: Lid,
    /// The attribute.
    #[ib(at = 512)]
    pub data: [u8; 192],
}

/// An SNMP community. Only python-rdma has this layout.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct CommunityInfo {
    /// The community's name.
    #[ib(text)]
    #[doc(alias = "CommunityName")]
    pub community_name: [u8; 64],
}

/// A piece of an SNMP message. Only python-rdma has this layout.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 192)]
#[doc(alias = "PDUInfo")]
#[non_exhaustive]
pub struct PduInfo {
    /// The piece's bytes.
    #[doc(alias = "PDUData")]
    pub pdu_data: [u8; 192],
}
