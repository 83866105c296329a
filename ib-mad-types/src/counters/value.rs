use super::Amount;

/// What one counter held, and the maximum at which it sticks.
///
/// [`PortReading`](super::PortReading) is made of these. For a counter of any other attribute,
/// take the width from its key:
///
/// ```
/// use ib_mad_types::counters::{Amount, CounterValue};
/// use ib_mad_types::pma::PortRcvErrorDetails;
///
/// let bits = PortRcvErrorDetails::PORT_LOOPING_ERRORS.bits();
/// let earlier = CounterValue::new(65_000, bits).unwrap();
/// let later = CounterValue::new(65_535, bits).unwrap();
/// assert_eq!(later.since(earlier), Amount::AtLeast(535));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CounterValue {
    value: u64,
    max: u64,
}

impl CounterValue {
    /// A counter of `bits` bits, or `None` unless that is 1 to 64 and `value` fits.
    pub const fn new(value: u64, bits: usize) -> Option<Self> {
        let max = match bits {
            1..=64 => u64::MAX >> (64 - bits),
            _ => return None,
        };
        if value <= max {
            Some(Self { value, max })
        } else {
            None
        }
    }

    /// The number that was read.
    pub const fn value(self) -> u64 {
        self.value
    }

    /// The counter's maximum.
    pub const fn max(self) -> u64 {
        self.max
    }

    /// Whether the counter is stuck at its maximum, and counts no more until it is cleared.
    pub const fn is_saturated(self) -> bool {
        self.value == self.max
    }

    /// Whether the counter is in the top quarter of its range, and so is due a clear.
    pub const fn is_nearly_full(self) -> bool {
        self.is_nearly_full_after(0)
    }

    /// What was counted since the counter was last cleared.
    pub const fn since_clear(self) -> Amount {
        self.since(self.zeroed())
    }

    /// What was counted since `earlier`. The [module](super#what-a-difference-says) lists the cases.
    pub const fn since(self, earlier: Self) -> Amount {
        if self.max != earlier.max {
            return Amount::Unknown;
        }
        match self.value.checked_sub(earlier.value) {
            None => Amount::at_least(self.value),
            Some(growth) if self.is_saturated() => Amount::at_least(growth),
            Some(growth) => Amount::Exact(growth),
        }
    }

    /// Whether the counter went down since `earlier`, which only a clear can make it do.
    pub const fn was_cleared_since(self, earlier: Self) -> bool {
        self.max == earlier.max && self.value < earlier.value
    }

    /// Like [`since`](Self::since), for a value that may be the sum of all ports. A sum goes down
    /// when any one port is cleared, so what is left of it may all be old.
    pub(super) const fn since_in(self, earlier: Self, is_sum: bool) -> Amount {
        if is_sum && self.was_cleared_since(earlier) {
            Amount::Unknown
        } else {
            self.since(earlier)
        }
    }

    pub(super) const fn is_nearly_full_after(self, growth: u64) -> bool {
        self.value.saturating_add(growth) >= self.max - self.max / 4
    }

    pub(super) const fn zeroed(self) -> Self {
        Self { value: 0, ..self }
    }
}
