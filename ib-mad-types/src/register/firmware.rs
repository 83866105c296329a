//! A firmware's version and date, put together from the fields of MGIR.

use core::fmt;

use crate::value::pad;

/// The version of a device's firmware. Later versions compare as greater.
///
/// ```
/// use ib_mad_types::register::FirmwareVersion;
///
/// let version = FirmwareVersion::new(27, 2010, 300);
/// assert_eq!(version.to_string(), "27.2010.0300");
/// assert!(version < FirmwareVersion::new(27, 2012, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct FirmwareVersion {
    /// The first number, which stands for the family of chips.
    pub major: u32,
    /// The second number.
    pub minor: u32,
    /// The third number. It prints with at least four digits.
    pub sub_minor: u32,
}

impl FirmwareVersion {
    /// The version with these three numbers.
    pub const fn new(major: u32, minor: u32, sub_minor: u32) -> Self {
        Self {
            major,
            minor,
            sub_minor,
        }
    }
}

impl fmt::Display for FirmwareVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| {
            write!(f, "{}.{}.{:04}", self.major, self.minor, self.sub_minor)
        })
    }
}

/// The date of a device's firmware, in no known time zone. It prints as `2022-08-17 17:43`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct FirmwareDate {
    /// The year, with its century.
    pub year: u16,
    /// From 1 to 12.
    pub month: u8,
    /// From 1 to 31.
    pub day: u8,
    /// From 0 to 23.
    pub hour: u8,
    /// From 0 to 59.
    pub minute: u8,
}

impl FirmwareDate {
    pub(super) fn from_bcd(year: u16, month: u8, day: u8, time: u16) -> Option<Self> {
        let [century, year] = year.to_be_bytes();
        let [hour, minute] = time.to_be_bytes();
        // mstflint's database shows a year of two digits, and `vendstat` prints four.
        let century = if century == 0 { 20 } else { decimal(century)? };
        Some(Self {
            year: 100 * u16::from(century) + u16::from(decimal(year)?),
            month: decimal(month).filter(|month| (1..=12).contains(month))?,
            day: decimal(day).filter(|day| (1..=31).contains(day))?,
            hour: decimal(hour).filter(|&hour| hour < 24)?,
            minute: decimal(minute).filter(|&minute| minute < 60)?,
        })
    }
}

/// The number that two binary-coded digits make.
fn decimal(byte: u8) -> Option<u8> {
    let (tens, ones) = (byte >> 4, byte & 0xf);
    (tens < 10 && ones < 10).then_some(10 * tens + ones)
}

impl fmt::Display for FirmwareDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| {
            write!(f, "{:04}-{:02}-{:02} ", self.year, self.month, self.day)?;
            write!(f, "{:02}:{:02}", self.hour, self.minute)
        })
    }
}
