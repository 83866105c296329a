use core::fmt;

/// Why the description of a clock was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClockError {
    /// The frequency, or a calibration's multiplier, is zero. An adapter without timestamps
    /// reports that.
    ZeroFrequency,
    /// The mask is not a run of one or more low bits.
    InvalidMask(u64),
    /// A calibration's shift is 64 or more.
    InvalidShift(u32),
}

impl ClockError {
    pub(super) const fn check(frequency: u64, mask: u64) -> Result<(), Self> {
        if frequency == 0 {
            Err(Self::ZeroFrequency)
        } else if mask == 0 || mask.trailing_ones() != mask.count_ones() {
            Err(Self::InvalidMask(mask))
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for ClockError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroFrequency => {
                f.write_str("the clock's frequency is zero: the adapter may have no timestamps")
            }
            Self::InvalidMask(mask) => {
                write!(f, "timestamp mask {mask:#x} is not a run of low bits")
            }
            Self::InvalidShift(shift) => write!(f, "clock shift {shift} is not below 64"),
        }
    }
}

impl core::error::Error for ClockError {}
