use ib_layout::IbValue;

/// The globally unique identifier of a node, port or system. It prints as `0x` and 16 digits.
#[doc(alias = "EUI64")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct Guid(pub u64);

impl Guid {
    /// The organization that assigned the identifier: its top 24 bits.
    pub const fn oui(self) -> Oui {
        Oui((self.0 >> 40) as u32)
    }
}

/// The 24-bit number by which the IEEE knows a vendor.
#[doc(alias = "VendorID")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(bits = 24, hex, impl(Debug, Display, FromStr))]
pub struct Oui(pub u32);

impl Oui {
    /// Mellanox, now NVIDIA.
    pub const MELLANOX: Self = Self(0x00_02c9);
    /// The OpenFabrics Alliance, whose vendor classes carry `ibping` and `ibsysstat`.
    pub const OPEN_IB: Self = Self(0x00_1405);
}

/// Names a service that listens on a port, as a port number does in TCP.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct ServiceId(pub u64);
