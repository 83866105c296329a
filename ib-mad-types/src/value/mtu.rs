use core::str::FromStr;

use ib_layout::__private::disagreement;
use ib_layout::{IbValue, ParseValueError};

use super::parse_spelled;

/// The code for the largest payload of a packet. It prints as the size in bytes, and parses from
/// a size, a code, or both as `ibv_devinfo` writes them: `4096 (5)`.
///
/// ```
/// use ib_mad_types::Mtu;
///
/// assert_eq!(Mtu(4).bytes(), Some(2048));
/// assert_eq!(Mtu::from_bytes(4096), Some(Mtu::MTU_4096));
/// assert_eq!(Mtu::from_bytes(1500), None);
/// ```
#[doc(alias = "ibv_mtu")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(bits = 6, impl(Debug, Display), values(
    /// 256 bytes.
    MTU_256 = 1 => "256",
    /// 512 bytes.
    MTU_512 = 2 => "512",
    /// 1024 bytes.
    MTU_1024 = 3 => "1024",
    /// 2048 bytes.
    MTU_2048 = 4 => "2048",
    /// 4096 bytes.
    MTU_4096 = 5 => "4096",
))]
pub struct Mtu(pub u8);

impl Mtu {
    /// The size in bytes, or `None` for a code that has none.
    pub const fn bytes(self) -> Option<u32> {
        match self.0 {
            1..=5 => Some(128 << self.0),
            _ => None,
        }
    }

    /// The code for exactly this size, if there is one.
    pub const fn from_bytes(bytes: u32) -> Option<Self> {
        match bytes {
            256 => Some(Self::MTU_256),
            512 => Some(Self::MTU_512),
            1024 => Some(Self::MTU_1024),
            2048 => Some(Self::MTU_2048),
            4096 => Some(Self::MTU_4096),
            _ => None,
        }
    }
}

impl FromStr for Mtu {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_spelled(text, &[]).map_err(|error| {
            if error == disagreement::<Self>() {
                return error;
            }
            // A large number is meant as a size, so the error lists the sizes.
            ParseValueError::new::<Self>()
        })
    }
}
