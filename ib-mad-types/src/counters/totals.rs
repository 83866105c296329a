use super::counter::PerCounter;
use super::reading::common_port;
use super::tally::Tally;
use super::{Amount, Counter, CounterSet, PortCounts, PortMismatch, PortReading};

/// Running 64-bit totals of one port's counters, which survive clears.
///
/// A total never goes down. It is exact until its counter sticks or is cleared, and a lower bound
/// from then on. That holds for your own clears too, since what the port counts between a reading
/// and the clear is lost: clear right after reading to keep that small.
///
/// A reply may be lost. While a counter is missing, or has fallen back from PortCountersExtended to
/// PortCounters, its total is a lower bound. The next reading that has it makes up for the gap. Only
/// a loss in the first reading cannot be made up for.
///
/// The [module](super#totals-across-clears) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PortTotals {
    /// Kept apart from `baseline`, which has no port after a reading with no reply.
    port: Option<u8>,
    baseline: PortReading,
    tallies: PerCounter<Tally>,
    /// What `tallies` add up to.
    totals: PortCounts,
    needs_clear: CounterSet,
}

impl PortTotals {
    /// Starts from zero at this reading. To include what the counters already hold, add
    /// [`PortReading::since_clear`].
    pub fn new(first: PortReading) -> Self {
        let tallies = PerCounter::from_fn(|counter| {
            Some(Tally::new(first.sample(counter)?, Amount::Exact(0)))
        });
        Self {
            port: first.port(),
            totals: PortCounts {
                amounts: PerCounter::from_fn(|counter| Some(tallies.get(counter)?.total())),
                cleared: CounterSet::EMPTY,
            },
            needs_clear: CounterSet::matching(|&counter| {
                let sample = first.sample(counter);
                sample.is_some_and(|sample| sample.value.is_nearly_full() && !sample.is_stand_in)
            }),
            tallies,
            baseline: first,
        }
    }

    /// Adds the next reading, and returns what was counted since the one before, or for a counter
    /// with a [recorded clear](Self::record_clear), since that clear.
    ///
    /// When a query fails, pass `None` for its reply or skip the update. After a skipped update the
    /// result covers both intervals. After a `None` it is `Unknown` for that reply's counters, and
    /// only [`counts`](Self::counts) has what they counted. Readings must come in the order in which
    /// they were taken, since an older one looks like a clear.
    ///
    /// # Errors
    ///
    /// If the reading is of another port number. Nothing is changed then.
    pub fn update(&mut self, reading: PortReading) -> Result<PortCounts, PortMismatch> {
        self.port = common_port(self.port, reading.port())?;
        let mut step = reading.since(&self.baseline)?;
        step.cleared = self.advance(reading, &step);
        Ok(step)
    }

    /// Moves on to `reading`, and returns the counters that someone else cleared.
    fn advance(&mut self, reading: PortReading, step: &PortCounts) -> CounterSet {
        let (mut cleared, mut needs_clear) = (CounterSet::EMPTY, CounterSet::EMPTY);
        self.set_tallies(|counter, tally| {
            let Some(sample) = reading.sample(counter) else {
                return tally.map(Tally::missed);
            };
            let mut tally = tally.unwrap_or(Tally::late(sample.value));
            let amount = step.get(counter).unwrap_or(Amount::Unknown);
            let verdict = tally.add(sample, amount, step.cleared.contains(counter));
            if verdict.was_cleared {
                cleared = cleared | counter;
            }
            if verdict.needs_clear {
                needs_clear = needs_clear | counter;
            }
            Some(tally)
        });
        self.totals.cleared = self.totals.cleared | cleared;
        self.needs_clear = needs_clear;
        self.baseline = reading;
        cleared
    }

    fn set_tallies(&mut self, mut next: impl FnMut(Counter, Option<Tally>) -> Option<Tally>) {
        self.tallies = PerCounter::from_fn(|counter| next(counter, self.tallies.get(counter)));
        self.totals.amounts =
            PerCounter::from_fn(|counter| Some(self.tallies.get(counter)?.total()));
    }

    /// What was counted since the first reading.
    pub const fn counts(&self) -> &PortCounts {
        &self.totals
    }

    /// The counters to clear now: those in the top quarter of their range, and those that will be
    /// by the next reading if they grow as much again.
    ///
    /// A narrow counter that stands in for a lost PortCountersExtended is not among them, since the
    /// clear would wipe the sound 64-bit counter too. It is once more than eight readings have shown
    /// that the agent does not give that attribute: none ever had it, or their
    /// [`Support`](super::Support) has stopped promising it.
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
        self.set_tallies(|counter, tally| {
            if counters.contains(counter) {
                tally.map(Tally::cleared)
            } else {
                tally
            }
        });
    }
}
