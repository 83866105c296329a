//! The RDMA CM's way to name a connection by IP addresses and ports.

use core::error::Error;
use core::fmt;
use core::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use ib_layout::IbValue;

use super::{IpCmPrivateDataWire, IpVersion, ReqWire, SidrReqWire};
use crate::ServiceId;

/// A range of 65,536 service ids that the RDMA CM uses as ports.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    /// Datagram services that share IPoIB's multicast groups.
    IPOIB = 0x0002 => "IPoIB",
    /// Connected services.
    TCP = 0x0106,
    /// Datagram services.
    UDP = 0x0111,
    /// Services of any InfiniBand transport.
    IB = 0x013f,
))]
#[doc(alias("rdma_port_space", "rdma_ucm_port_space"))]
pub struct PortSpace(pub u16);

impl ServiceId {
    /// The service id under which the RDMA CM listens on a port.
    ///
    /// ```
    /// use ib_mad_types::ServiceId;
    /// use ib_mad_types::cm::PortSpace;
    ///
    /// let nvme = ServiceId::from_port(PortSpace::TCP, 4420);
    /// assert_eq!(nvme, ServiceId(0x0106_1144));
    /// assert_eq!(nvme.to_port(), Some((PortSpace::TCP, 4420)));
    /// ```
    pub const fn from_port(space: PortSpace, port: u16) -> Self {
        Self(((space.0 as u64) << 16) | port as u64)
    }

    /// The port space and port, if this is one of the RDMA CM's service ids.
    ///
    /// Those are the ids in [`PortSpace::IPOIB`], and in the spaces 0x0100 to 0x01ff, whose low
    /// byte is an IP protocol number.
    pub const fn to_port(self) -> Option<(PortSpace, u16)> {
        let space = self.0 >> 16;
        if space >> 8 == 1 || space == PortSpace::IPOIB.0 as u64 {
            Some((PortSpace(space as u16), self.0 as u16))
        } else {
            None
        }
    }
}

/// Why IP addresses cannot be read from a request, or written to one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IpCmError {
    /// The service id is not one of the RDMA CM's, so the private data holds no addresses.
    NotAnIpService(ServiceId),
    /// The private data is in a format other than version 0.0.
    UnknownFormat {
        /// The format's major version.
        major: u8,
        /// The format's minor version.
        minor: u8,
    },
    /// The addresses are neither IPv4 nor IPv6.
    UnknownIpVersion(IpVersion),
    /// One address is IPv4 and the other IPv6, and the private data has one version for both.
    MixedIpVersions,
}

impl fmt::Display for IpCmError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAnIpService(id) => write!(f, "service id {id} does not name an IP port"),
            Self::UnknownFormat { major, minor } => {
                write!(
                    f,
                    "the IP private data has version {major}.{minor}, not 0.0"
                )
            }
            Self::UnknownIpVersion(version) => {
                write!(
                    f,
                    "the private data has IP version {}, not 4 or 6",
                    version.0
                )
            }
            Self::MixedIpVersions => f.write_str("one address is IPv4 and the other is IPv6"),
        }
    }
}

impl Error for IpCmError {}

impl IpCmPrivateDataWire {
    /// The sender's address and port, and the receiver's address.
    ///
    /// # Errors
    ///
    /// If the format or the IP version is unknown.
    pub fn addresses(&self) -> Result<(SocketAddr, IpAddr), IpCmError> {
        let (major, minor) = (self.maj_v(), self.min_v());
        if (major, minor) != (0, 0) {
            return Err(IpCmError::UnknownFormat { major, minor });
        }
        let read = |field: &[u8; 16]| match (self.ipv(), *field) {
            (IpVersion::V4, [.., a, b, c, d]) => Ok(IpAddr::V4(Ipv4Addr::new(a, b, c, d))),
            (IpVersion::V6, octets) => Ok(IpAddr::V6(Ipv6Addr::from(octets))),
            (other, _) => Err(IpCmError::UnknownIpVersion(other)),
        };
        let source = SocketAddr::new(read(self.source_ip_address())?, self.source_port());
        Ok((source, read(self.destination_ip_address())?))
    }

    /// Fills all but the consumer's bytes. An IPv6 scope or flow label is not sent.
    ///
    /// # Errors
    ///
    /// [`IpCmError::MixedIpVersions`], and nothing is written.
    pub fn set_addresses(
        &mut self,
        source: SocketAddr,
        destination: IpAddr,
    ) -> Result<(), IpCmError> {
        let (version, from, to) = match (source.ip(), destination) {
            (IpAddr::V4(from), IpAddr::V4(to)) => (
                IpVersion::V4,
                from.to_ipv6_compatible(),
                to.to_ipv6_compatible(),
            ),
            (IpAddr::V6(from), IpAddr::V6(to)) => (IpVersion::V6, from, to),
            _ => return Err(IpCmError::MixedIpVersions),
        };
        self.set_maj_v(0);
        self.set_min_v(0);
        self.set_ipv(version);
        self.set_source_port(source.port());
        self.set_source_ip_address(from.octets());
        self.set_destination_ip_address(to.octets());
        Ok(())
    }
}

/// The two ends of an RDMA CM request, which lie partly in its service id and partly in its private
/// data.
///
/// ```
/// use ib_mad_types::cm::{IpEndpoints, PortSpace, ReqWire};
///
/// let ends = IpEndpoints {
///     port_space: PortSpace::TCP,
///     source: "192.0.2.1:50000".parse()?,
///     destination: "192.0.2.7:4420".parse()?,
/// };
/// let mut req = ReqWire::default();
/// req.set_ip_endpoints(ends)?;
/// req.ip_cm_mut().consumer_private_data_mut()[..5].copy_from_slice(b"hello");
/// assert_eq!(req.ip_endpoints()?, ends);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IpEndpoints {
    /// The space that both ports are in.
    pub port_space: PortSpace,
    /// The side that sends the request.
    pub source: SocketAddr,
    /// The side that listens.
    pub destination: SocketAddr,
}

macro_rules! impl_ip_endpoints {
    ($request:ty) => {
        impl $request {
            /// The addresses and ports of a request that the RDMA CM sent.
            ///
            /// # Errors
            ///
            /// If the service id is not the RDMA CM's, or the private data is in an unknown form.
            pub fn ip_endpoints(&self) -> Result<IpEndpoints, IpCmError> {
                let id = self.service_id();
                let (port_space, port) = id.to_port().ok_or(IpCmError::NotAnIpService(id))?;
                let (source, destination) = self.ip_cm().addresses()?;
                Ok(IpEndpoints {
                    port_space,
                    source,
                    destination: SocketAddr::new(destination, port),
                })
            }

            /// Sets the service id and the addresses in the private data.
            ///
            /// # Errors
            ///
            /// If the port space is not the RDMA CM's, or the IP versions differ. Nothing is
            /// written then.
            pub fn set_ip_endpoints(&mut self, ends: IpEndpoints) -> Result<(), IpCmError> {
                let id = ServiceId::from_port(ends.port_space, ends.destination.port());
                id.to_port().ok_or(IpCmError::NotAnIpService(id))?;
                self.ip_cm_mut()
                    .set_addresses(ends.source, ends.destination.ip())?;
                self.set_service_id(id);
                Ok(())
            }
        }
    };
}

impl_ip_endpoints!(ReqWire);
impl_ip_endpoints!(SidrReqWire);
