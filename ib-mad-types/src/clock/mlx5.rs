use super::ClockError;

/// The calibration that Linux keeps for an mlx5 adapter, as `mlx5dv_get_clock_info` fills it in.
///
/// The fields and their layout are those of C's `struct mlx5dv_clock_info`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
#[doc(alias = "mlx5dv_clock_info")]
pub struct Mlx5ClockInfo {
    /// The time in nanoseconds when the counter read `last_cycles`.
    pub nsec: u64,
    /// The counter when the kernel last updated the calibration.
    pub last_cycles: u64,
    /// The fraction of a nanosecond that goes with `nsec`, in units of 2<sup>-`shift`</sup> ns.
    pub frac: u64,
    /// The length of a cycle, in units of 2<sup>-`shift`</sup> ns.
    pub mult: u32,
    /// The number of fraction bits in `frac` and `mult`.
    pub shift: u32,
    /// The valid bits of a stamp.
    pub mask: u64,
}

/// Converts stamps by the kernel's own calibration.
///
/// A stamp is taken to lie within half a wrap of the calibration. Fetch a new one at least every
/// `max_clock_info_update_nsec`, which `mlx5dv_query_device` reports.
///
/// ```
/// use ib_mad_types::clock::{Mlx5Clock, Mlx5ClockInfo};
///
/// let clock = Mlx5Clock::new(Mlx5ClockInfo {
///     nsec: 5_000_000_000,
///     last_cycles: 1_000,
///     frac: 0,
///     mult: 8 << 23, // 8 ns a cycle
///     shift: 23,
///     mask: (1 << 41) - 1,
/// })?;
/// assert_eq!(clock.to_nanos(1_100), Some(5_000_000_800));
/// assert_eq!(clock.to_nanos(900), Some(4_999_999_200));
/// # Ok::<(), ib_mad_types::clock::ClockError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mlx5Clock(Mlx5ClockInfo);

impl Mlx5Clock {
    /// Checks a calibration.
    ///
    /// # Errors
    ///
    /// If `mult` is zero, `mask` is not a run of one or more low bits, or `shift` is 64 or more.
    pub const fn new(info: Mlx5ClockInfo) -> Result<Self, ClockError> {
        match ClockError::check(info.mult as u64, info.mask) {
            Err(error) => Err(error),
            Ok(()) if info.shift >= u64::BITS => Err(ClockError::InvalidShift(info.shift)),
            Ok(()) => Ok(Self(info)),
        }
    }

    /// The calibration.
    pub const fn info(&self) -> &Mlx5ClockInfo {
        &self.0
    }

    /// The time of `stamp` in nanoseconds, or `None` if that is negative or exceeds 64 bits.
    ///
    /// It equals `mlx5dv_ts_to_ns` wherever that function's 64-bit arithmetic does not wrap, and
    /// is still right where it does: for a stamp far from the calibration, and for one less than
    /// `frac` before it.
    #[inline]
    pub fn to_nanos(&self, stamp: u64) -> Option<u64> {
        let info = &self.0;
        let ahead = stamp.wrapping_sub(info.last_cycles) & info.mask;
        let cycles = if ahead > info.mask / 2 {
            -i128::from(ahead.wrapping_neg() & info.mask)
        } else {
            i128::from(ahead)
        };
        let scaled = cycles * i128::from(info.mult) + i128::from(info.frac);
        // Towards `nsec` from both sides, as the kernel rounds.
        let nanos = scaled.signum() * (scaled.abs() >> info.shift);
        (i128::from(info.nsec) + nanos).try_into().ok()
    }

    /// What `mlx5dv_ts_to_ns` returns, bit for bit, even where its arithmetic wraps. It is cheaper
    /// than [`to_nanos`](Self::to_nanos).
    #[inline]
    #[doc(alias = "mlx5dv_ts_to_ns")]
    pub const fn wrapping_to_nanos(&self, stamp: u64) -> u64 {
        let info = &self.0;
        let ahead = stamp.wrapping_sub(info.last_cycles) & info.mask;
        if ahead > info.mask / 2 {
            let scaled = (ahead.wrapping_neg() & info.mask).wrapping_mul(info.mult as u64);
            info.nsec
                .wrapping_sub(scaled.wrapping_sub(info.frac) >> info.shift)
        } else {
            let scaled = ahead.wrapping_mul(info.mult as u64);
            info.nsec
                .wrapping_add(scaled.wrapping_add(info.frac) >> info.shift)
        }
    }
}
