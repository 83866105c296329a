use core::str::FromStr;

use ib_layout::{IbValue, ParseValueError};

/// The globally unique identifier of a node, port or system.
///
/// It prints as `0x` and 16 digits. It parses from a `0x` or decimal number, from the form with
/// colons that sysfs has, and from the 16 bare digits in a topology file. Sixteen digits that could
/// be a decimal number are read as one, as infiniband-diags reads them.
///
/// ```
/// use ib_mad_types::Guid;
///
/// let guid = Guid(0x0002_c903_00a1_b201);
/// assert_eq!(guid.to_string(), "0x0002c90300a1b201");
/// assert_eq!("0002:c903:00a1:b201".parse(), Ok(guid));
/// assert_eq!("0002c90300a1b201".parse(), Ok(guid));
/// ```
#[doc(alias = "EUI64")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(hex, impl(Debug, Display))]
pub struct Guid(pub u64);

impl Guid {
    /// The organization that assigned the identifier: its top 24 bits.
    pub const fn oui(self) -> Oui {
        Oui((self.0 >> 40) as u32)
    }
}

impl FromStr for Guid {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let could_be_decimal = !text.starts_with('0') && text.bytes().all(|b| b.is_ascii_digit());
        match sixteen_hex_digits(text) {
            Some(number) if !could_be_decimal => Ok(Self(number)),
            _ => ib_layout::parse(text),
        }
    }
}

/// Reads 16 digits, in one group or in equal groups with colons between them.
fn sixteen_hex_digits(text: &str) -> Option<u64> {
    let groups = text.split(':');
    let count = groups.clone().count();
    if !groups.clone().all(|group| group.len() * count == 16) {
        return None;
    }
    groups.flat_map(str::chars).try_fold(0, |number, digit| {
        Some(number << 4 | u64::from(digit.to_digit(16)?))
    })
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
