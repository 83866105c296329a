use core::fmt;
use core::str::FromStr;

use ib_layout::{IbValue, ParseValueError};

use crate::value::pad;

/// Wrong bits for each bit received: a coefficient × 10<sup>−magnitude</sup>.
///
/// It holds the magnitude above the coefficient's four bits, so compare rates by
/// [`to_f64`](Self::to_f64).
///
/// ```
/// use ib_mad_types::register::BitErrorRate;
///
/// let rate = BitErrorRate::new(12, 9).unwrap();
/// assert_eq!((rate.to_string().as_str(), rate.to_f64()), ("1.2e-8", 1.2e-8));
/// assert_eq!(BitErrorRate::NO_ERRORS.to_string(), "15e-255");
/// ```
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 12, display, impl(Debug))]
pub struct BitErrorRate(pub u16);

impl BitErrorRate {
    /// All bits set, for a link with no error to count. It prints as `15e-255`, the form in which
    /// operators know it.
    pub const NO_ERRORS: Self = Self(0xfff);

    /// `None` if the coefficient is above 15.
    pub const fn new(coefficient: u8, magnitude: u8) -> Option<Self> {
        if coefficient > 0xf {
            return None;
        }
        Some(Self(((magnitude as u16) << 4) | coefficient as u16))
    }

    /// From 0 to 15.
    pub const fn coefficient(self) -> u8 {
        self.0 as u8 & 0xf
    }

    /// The exponent of ten, without its minus sign.
    pub const fn magnitude(self) -> u8 {
        (self.0 >> 4) as u8
    }

    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        // `core` has no `powi`, and multiplying rounds at each step. Its parser rounds once.
        let digits = |n: u8| [n / 100, n / 10 % 10, n % 10].map(|digit| b'0' + digit);
        let mut text = *b"000e-000";
        text[..3].copy_from_slice(&digits(self.coefficient()));
        text[5..].copy_from_slice(&digits(self.magnitude()));
        let number = core::str::from_utf8(&text)
            .ok()
            .and_then(|text| text.parse().ok());
        number.unwrap_or(f64::NAN)
    }
}

impl From<BitErrorRate> for f64 {
    fn from(rate: BitErrorRate) -> Self {
        rate.to_f64()
    }
}

impl fmt::Display for BitErrorRate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (coefficient, exponent) = (self.coefficient(), -i16::from(self.magnitude()));
        if coefficient < 10 || *self == Self::NO_ERRORS {
            pad(f, |f| write!(f, "{coefficient}e{exponent}"))
        } else {
            pad(f, |f| write!(f, "1.{}e{}", coefficient - 10, exponent + 1))
        }
    }
}

/// Reads `1.2e-8` or `12E-9`. A number with no exponent is the twelve bits.
impl FromStr for BitErrorRate {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let scientific = || {
            let (number, exponent) = text.trim().split_once(['e', 'E'])?;
            let (coefficient, shift) = match number.as_bytes() {
                [b'1', b'.', tenths @ b'0'..=b'9'] => (10 + (tenths - b'0'), 1),
                _ => (number.parse().ok()?, 0),
            };
            let magnitude = shift - i32::from(exponent.parse::<i16>().ok()?);
            Self::new(coefficient, magnitude.try_into().ok()?)
        };
        scientific().map_or_else(|| ib_layout::parse(text), Ok)
    }
}
