use ib_layout::{IbLayout, IbValue};

/// The private data with which the RDMA CM opens a connection between two IP addresses.
///
/// The destination's port is in the request's service id.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 92)]
#[doc(alias("IPCMPrivateData", "cma_hdr"))]
#[non_exhaustive]
pub struct IpCmPrivateData {
    /// The format's major version, 0.
    #[ib(bits = 4)]
    #[doc(alias = "MajV")]
    pub maj_v: u8,
    /// The format's minor version, 0.
    #[ib(at = 4, bits = 4)]
    #[doc(alias = "MinV")]
    pub min_v: u8,
    /// The family of both addresses.
    #[ib(at = 8)]
    pub ipv: IpVersion,
    /// The sender's port.
    #[ib(reserved_before = 4, at = 16)]
    #[doc(alias = "SourcePort")]
    pub source_port: u16,
    /// The sender's address. An IPv4 address is the last four bytes.
    #[ib(at = 32)]
    #[doc(alias = "SourceIPAddress")]
    pub source_ip_address: [u8; 16],
    /// The receiver's address. An IPv4 address is the last four bytes.
    #[ib(at = 160)]
    #[doc(alias = "DestinationIPAddress")]
    pub destination_ip_address: [u8; 16],
    /// What is left for the application. In a SIDR request more follows.
    #[ib(at = 288)]
    #[doc(alias = "ConsumerPrivateData")]
    pub consumer_private_data: [u8; 56],
}

/// The family of the addresses in [`IpCmPrivateData`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    V4 = 4 => "IPv4",
    V6 = 6 => "IPv6",
))]
pub struct IpVersion(pub u8);
