use ib_layout::IbValue;

/// A 24-bit queue pair number.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(bits = 24, hex, impl(Debug, Display, FromStr))]
pub struct Qpn(pub u32);

impl Qpn {
    /// Queue pair 0, the subnet management interface, which receives SMPs.
    #[doc(alias = "QP0")]
    pub const SMI: Self = Self(0);
    /// Queue pair 1, the general services interface, which receives all other MADs.
    #[doc(alias = "QP1")]
    pub const GSI: Self = Self(1);
    /// The destination of a multicast packet.
    pub const MULTICAST: Self = Self(0xff_ffff);
}

/// A 24-bit packet sequence number.
///
/// It wraps, so it has no `Ord`. The sign of [`Psn::distance_from`] tells which of two came first.
///
/// ```
/// use ib_mad_types::Psn;
///
/// let sent = Psn(0xff_fffe);
/// let later = sent.wrapping_add(5);
/// assert_eq!(later, Psn(3));
/// assert_eq!(later.distance_from(sent), 5);
/// assert_eq!(sent.distance_from(later), -5);
/// ```
#[derive(IbValue, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[ib(bits = 24, impl(Display, FromStr))]
pub struct Psn(pub u32);

impl Psn {
    /// The last number before the sequence returns to zero.
    pub const MAX: Self = Self(0xff_ffff);

    /// The number that comes `packets` later.
    #[must_use]
    pub const fn wrapping_add(self, packets: u32) -> Self {
        Self(self.0.wrapping_add(packets) & Self::MAX.0)
    }

    /// The number that came `packets` earlier.
    #[must_use]
    pub const fn wrapping_sub(self, packets: u32) -> Self {
        Self(self.0.wrapping_sub(packets) & Self::MAX.0)
    }

    /// How many packets this comes after `origin`, the shorter way round: from -2²³ to 2²³ - 1.
    pub const fn distance_from(self, origin: Self) -> i32 {
        let spare_bits = Self::MAX.0.leading_zeros();
        (self.0.wrapping_sub(origin.0) << spare_bits) as i32 >> spare_bits
    }
}
