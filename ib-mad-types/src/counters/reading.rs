use core::fmt;

use super::counter::PerCounter;
use super::tally::Sample;
use super::{Amount, Counter, CounterSet, CounterValue, PortCounts, Support};
use crate::pma::{ALL_PORTS, PortCountersExtendedWire, PortCountersWire};
use crate::value::pad;

/// The counters of one port at one moment, each from its widest source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PortReading {
    port: Option<u8>,
    values: PerCounter<CounterValue>,
    /// The counters that are promised in a PortCountersExtended that was not given.
    lacks_wide: CounterSet,
}

impl PortReading {
    /// Joins an agent's replies about one port. Pass only replies whose status is success: a
    /// refusal carries zeroes, which would look like a clear.
    ///
    /// A counter comes from `extended` if that is given and `support` promises it there, and
    /// otherwise from `basic` on the same terms. Any other counter is absent.
    ///
    /// # Errors
    ///
    /// If the two replies differ in PortSelect.
    pub fn new(
        support: Support,
        basic: Option<&PortCountersWire>,
        extended: Option<&PortCountersExtendedWire>,
    ) -> Result<Self, PortMismatch> {
        let port = common_port(
            basic.map(|wire| wire.port_select()),
            extended.map(|wire| wire.port_select()),
        )?;
        let values = PerCounter::from_fn(|counter| match extended {
            Some(wire) if support.extended.contains(counter) => (counter.extended().read)(wire),
            _ if support.basic.contains(counter) => (counter.basic()?.read)(basic?),
            _ => None,
        });
        let lacks_wide = extended.map_or(support.extended, |_| CounterSet::EMPTY);
        Ok(Self {
            port,
            values,
            lacks_wide,
        })
    }

    /// The replies' PortSelect, where 255 is the sum of all ports. `None` if there was no reply.
    pub const fn port(&self) -> Option<u8> {
        self.port
    }

    /// The value of a counter, or `None` if it is absent.
    pub fn get(&self, counter: Counter) -> Option<CounterValue> {
        self.values.get(counter)
    }

    /// The counters that are present, in the order of [`Counter`].
    pub fn iter(&self) -> impl Iterator<Item = (Counter, CounterValue)> + Clone {
        self.values.iter()
    }

    /// What each counter counted since it was last cleared.
    pub fn since_clear(&self) -> PortCounts {
        PortCounts {
            amounts: PerCounter::from_fn(|counter| Some(self.get(counter)?.since_clear())),
            cleared: CounterSet::EMPTY,
        }
    }

    /// What each counter of this reading counted since an earlier one. The
    /// [module](super#what-a-difference-says) lists the cases.
    ///
    /// # Errors
    ///
    /// If the readings are of different port numbers.
    pub fn since(&self, earlier: &Self) -> Result<PortCounts, PortMismatch> {
        common_port(earlier.port, self.port)?;
        let amounts = PerCounter::from_fn(|counter| {
            let now = self.get(counter)?;
            let then = earlier.get(counter);
            Some(then.map_or(Amount::Unknown, |then| now.since_in(then, self.is_sum())))
        });
        let cleared = CounterSet::matching(|&counter| {
            let values = self.get(counter).zip(earlier.get(counter));
            values.is_some_and(|(now, then)| now.was_cleared_since(then))
        });
        Ok(PortCounts { amounts, cleared })
    }

    fn is_sum(&self) -> bool {
        self.port == Some(ALL_PORTS)
    }

    pub(super) fn sample(&self, counter: Counter) -> Option<Sample> {
        Some(Sample {
            value: self.get(counter)?,
            is_stand_in: self.lacks_wide.contains(counter),
            is_sum: self.is_sum(),
        })
    }

    /// The reading as it is just after a clear of `counters`.
    pub(super) fn zeroed(&self, counters: CounterSet) -> Self {
        let values = PerCounter::from_fn(|counter| {
            let value = self.get(counter)?;
            Some(if counters.contains(counter) {
                value.zeroed()
            } else {
                value
            })
        });
        Self { values, ..*self }
    }
}

pub(super) fn common_port(
    first: Option<u8>,
    second: Option<u8>,
) -> Result<Option<u8>, PortMismatch> {
    match first.zip(second) {
        Some((expected, found)) if expected != found => Err(PortMismatch { expected, found }),
        _ => Ok(first.or(second)),
    }
}

/// Counters of two different ports were combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PortMismatch {
    /// The port of the earlier reading, or of PortCounters.
    pub expected: u8,
    /// The port of the later reading, or of PortCountersExtended.
    pub found: u8,
}

impl fmt::Display for PortMismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| {
            write!(
                f,
                "counters of port {} cannot be combined with those of port {}",
                self.found, self.expected
            )
        })
    }
}

impl core::error::Error for PortMismatch {}
