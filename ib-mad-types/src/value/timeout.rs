use core::time::Duration;

use ib_layout::IbValue;

/// A time of 4.096 µs × 2ⁿ, held and printed as the exponent n.
///
/// Many fields have only five bits for it, and some give one exponent a meaning of its own.
///
/// ```
/// use core::time::Duration;
/// use ib_mad_types::Timeout;
///
/// assert_eq!(Timeout(18).to_duration(), Duration::from_nanos(1_073_741_824));
/// assert_eq!(Timeout::from_duration(Duration::from_secs(1)), Some(Timeout(18)));
/// ```
#[derive(IbValue, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(bits = 6, impl(Display, FromStr))]
pub struct Timeout(pub u8);

const UNIT_NANOS: u128 = 4096;
const NANOS_PER_SECOND: u128 = 1_000_000_000;

impl Timeout {
    /// The longest time that six bits hold.
    pub const MAX: Self = Self(63);

    /// The exact time. An exponent above [`Timeout::MAX`], which no field holds, gives
    /// [`Duration::MAX`].
    pub const fn to_duration(self) -> Duration {
        if self.0 > Self::MAX.0 {
            return Duration::MAX;
        }
        let nanos = UNIT_NANOS << self.0;
        Duration::new(
            (nanos / NANOS_PER_SECOND) as u64,
            (nanos % NANOS_PER_SECOND) as u32,
        )
    }

    /// The shortest timeout that lasts at least `duration`, or `None` if [`Timeout::MAX`] is too
    /// short.
    pub const fn from_duration(duration: Duration) -> Option<Self> {
        let units = duration.as_nanos().div_ceil(UNIT_NANOS);
        let exponent = units.next_power_of_two().ilog2();
        if exponent <= Self::MAX.0 as u32 {
            Some(Self(exponent as u8))
        } else {
            None
        }
    }
}
