use super::counter::PerCounter;
use super::reading::common_port;
use super::{Amount, CounterSet, PortCounts, PortMismatch, PortReading};

/// Running 64-bit totals of one port's counters, which survive clears.
///
/// A total never goes down. It is exact until its counter sticks, is cleared or is missing from a
/// reading, and a lower bound from then on. That holds for your own clears too, since what the port
/// counts between a reading and the clear is lost: clear right after reading to keep that small.
///
/// The [module](super#totals-across-clears) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PortTotals {
    /// Kept apart from `baseline`, which has no port after a reading with no reply.
    port: Option<u8>,
    baseline: PortReading,
    totals: PortCounts,
    needs_clear: CounterSet,
}

impl PortTotals {
    /// Starts from zero at this reading. To include what the counters already hold, add
    /// [`PortReading::since_clear`].
    pub fn new(first: PortReading) -> Self {
        Self {
            port: first.port(),
            totals: PortCounts {
                amounts: PerCounter::from_fn(|counter| {
                    first.get(counter).and(Some(Amount::Exact(0)))
                }),
                cleared: CounterSet::EMPTY,
            },
            needs_clear: CounterSet::matching(|&counter| {
                first
                    .get(counter)
                    .is_some_and(|value| value.is_nearly_full())
            }),
            baseline: first,
        }
    }

    /// Adds the next reading, and returns what was counted since the one before, or for a counter
    /// with a [recorded clear](Self::record_clear), since that clear.
    ///
    /// When a query fails, skip the update: the next one then covers both intervals. Readings must
    /// come in the order in which they were taken, since an older one looks like a clear.
    ///
    /// # Errors
    ///
    /// If the reading is of another port number. Nothing is changed then.
    pub fn update(&mut self, reading: PortReading) -> Result<PortCounts, PortMismatch> {
        self.port = common_port(self.port, reading.port())?;
        let step = reading.since(&self.baseline)?;
        self.totals.amounts =
            PerCounter::from_fn(
                |counter| match (self.totals.get(counter), step.get(counter)) {
                    (Some(total), amount) => Some(total + amount.unwrap_or(Amount::Unknown)),
                    (None, amount) => amount,
                },
            );
        self.totals.cleared = self.totals.cleared | step.cleared;
        self.needs_clear = CounterSet::matching(|&counter| {
            let growth = step.get(counter).and_then(Amount::lower_bound).unwrap_or(0);
            reading
                .get(counter)
                .is_some_and(|value| value.is_nearly_full_after(growth))
        });
        self.baseline = reading;
        Ok(step)
    }

    /// What was counted since the first reading.
    pub const fn counts(&self) -> &PortCounts {
        &self.totals
    }

    /// The counters to clear now: those in the top quarter of their range, and those that will be
    /// by the next reading if they grow as much again.
    pub const fn needs_clear(&self) -> CounterSet {
        self.needs_clear
    }

    /// Records that you cleared `counters` since the last reading, so that they count from zero.
    ///
    /// Call it only when the agent has confirmed the Set: a clear that never happened would count
    /// the old values twice. If the reply is lost, do not call it. The next update then treats the
    /// clear, if there was one, as someone else's.
    pub fn record_clear(&mut self, counters: CounterSet) {
        self.baseline = self.baseline.zeroed(counters);
        self.needs_clear = self.needs_clear - counters;
        self.totals.amounts = PerCounter::from_fn(|counter| {
            let total = self.totals.get(counter)?;
            Some(if counters.contains(counter) {
                total + Amount::Unknown
            } else {
                total
            })
        });
    }
}
