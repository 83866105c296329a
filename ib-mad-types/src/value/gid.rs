use core::fmt;
use core::net::Ipv6Addr;
use core::str::FromStr;

use ib_layout::{IbValue, ParseValueError};

use crate::{Guid, PKey};

/// The upper half of a unicast [`Gid`], which names the subnet.
#[doc(alias = "SubnetPrefix")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct GidPrefix(pub u64);

impl GidPrefix {
    /// `fe80::/64`, the prefix of a subnet that has not been given another.
    #[doc(alias = "IB_DEFAULT_SUBNET_PREFIX")]
    pub const LINK_LOCAL: Self = Self(0xfe80 << 48);
}

/// How far the packets of a multicast group may travel.
#[doc(alias = "Scope")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    /// Inside one subnet.
    LINK_LOCAL = 0x2 => "LinkLocal",
    /// Across the subnets of one site.
    SITE_LOCAL = 0x5 => "SiteLocal",
    /// Across the sites of one organization.
    ORGANIZATION_LOCAL = 0x8 => "OrganizationLocal",
    /// Anywhere.
    GLOBAL = 0xe => "Global",
))]
pub struct MulticastScope(pub u8);

/// A global identifier: the address of a port or multicast group across subnets.
///
/// The bytes are in wire order. It prints and parses as an IPv6 address. The `, RoCE v2` that
/// `ibv_devinfo` may write after it is ignored.
///
/// ```
/// use ib_mad_types::{Gid, GidPrefix, Guid};
///
/// let gid = Gid::new(GidPrefix::LINK_LOCAL, Guid(0x0002_c903_00a1_b201));
/// assert_eq!(gid.to_string(), "fe80::2:c903:a1:b201");
/// assert_eq!("fe80::2:c903:a1:b201".parse(), Ok(gid));
/// ```
#[doc(alias("ib_gid_t", "ibv_gid", "umad_gid", "MGID"))]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(display, impl(Debug))]
pub struct Gid(pub [u8; 16]);

impl Gid {
    /// All zeroes, which stands for "none" or "any".
    pub const UNSPECIFIED: Self = Self([0; 16]);

    /// The address of the port `guid` in the subnet `prefix`.
    pub const fn new(prefix: GidPrefix, guid: Guid) -> Self {
        Self((((prefix.0 as u128) << 64) | guid.0 as u128).to_be_bytes())
    }

    /// The broadcast group of IP over InfiniBand in a partition, as RFC 4391 forms it.
    ///
    /// It has the full member's key, whichever is given. The scope is
    /// [`LINK_LOCAL`](MulticastScope::LINK_LOCAL) unless the subnet manager is told otherwise, and only
    /// its four bits are used.
    ///
    /// ```
    /// use ib_mad_types::{Gid, MulticastScope, PKey};
    ///
    /// let group = Gid::ipoib_broadcast(PKey::DEFAULT, MulticastScope::LINK_LOCAL);
    /// assert_eq!(group.to_string(), "ff12:401b:ffff::ffff:ffff");
    /// ```
    pub const fn ipoib_broadcast(p_key: PKey, scope: MulticastScope) -> Self {
        const TRANSIENT_MULTICAST: u16 = 0xff10;
        const IPV4_SIGNATURE: u16 = 0x401b;
        let kind = TRANSIENT_MULTICAST | (scope.0 & 0xf) as u16;
        let p_key = p_key.to_full().0;
        Self(Ipv6Addr::new(kind, IPV4_SIGNATURE, p_key, 0, 0, 0, 0xffff, 0xffff).octets())
    }

    /// The upper 64 bits.
    pub const fn prefix(self) -> GidPrefix {
        GidPrefix((u128::from_be_bytes(self.0) >> 64) as u64)
    }

    /// The lower 64 bits, which in a unicast address are a GUID of the port.
    #[doc(alias = "interface_id")]
    pub const fn guid(self) -> Guid {
        Guid(u128::from_be_bytes(self.0) as u64)
    }

    /// Whether this is [`Gid::UNSPECIFIED`].
    pub const fn is_unspecified(self) -> bool {
        u128::from_be_bytes(self.0) == 0
    }

    /// Whether this is the address of a multicast group, in `ff00::/8`.
    pub const fn is_multicast(self) -> bool {
        self.0[0] == 0xff
    }

    /// Whether this is a unicast address that routers do not forward, in `fe80::/10`.
    pub const fn is_link_local(self) -> bool {
        self.prefix().0 >> 54 == GidPrefix::LINK_LOCAL.0 >> 54
    }

    /// The scope of a multicast address, or `None` for any other.
    pub const fn multicast_scope(self) -> Option<MulticastScope> {
        if self.is_multicast() {
            Some(MulticastScope(self.0[1] & 0xf))
        } else {
            None
        }
    }
}

impl From<Ipv6Addr> for Gid {
    fn from(address: Ipv6Addr) -> Self {
        Self(address.octets())
    }
}

impl From<Gid> for Ipv6Addr {
    fn from(gid: Gid) -> Self {
        Self::from(gid.0)
    }
}

impl fmt::Display for Gid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Ipv6Addr::from(*self), f)
    }
}

impl FromStr for Gid {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_gid_type = |text: &str| {
            ["RoCE v1", "RoCE v2"]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(text.trim()))
        };
        let address = match text.split_once(',') {
            Some((address, rest)) if is_gid_type(rest) => address,
            _ => text,
        };
        Ipv6Addr::from_str(address.trim())
            .map(Self::from)
            .map_err(|_| ParseValueError::new::<Self>())
    }
}
