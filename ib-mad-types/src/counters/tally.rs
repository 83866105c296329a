//! The running total of one counter, across readings that lack it or have a narrower form of it.

use core::cmp::Ordering;

use super::{Amount, CounterValue};

/// How many readings in a row show that an agent has only the narrow form of a counter.
const PATIENCE: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    /// The latest value from the widest source seen.
    anchor: CounterValue,
    /// What was counted up to `anchor`.
    settled: Amount,
    /// The readings since `anchor`, if there were any.
    gap: Option<Gap>,
    /// How many readings had the counter since it last had its widest known or promised form.
    narrow_readings: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Gap {
    /// The least that the narrow form counted.
    counted: u64,
    has_recorded_clear: bool,
}

/// What a reading says of one counter.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) value: CounterValue,
    /// Whether the agent promises a wider form, which the reading lacks.
    pub(super) is_stand_in: bool,
    /// Whether the value is the sum of all ports.
    pub(super) is_sum: bool,
}

/// What a [`Tally`] concludes from a sample.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub(super) needs_clear: bool,
    pub(super) was_cleared: bool,
}

impl Tally {
    /// Starts at `sample`, with `settled` counted so far.
    pub(super) fn new(sample: Sample, settled: Amount) -> Self {
        Self {
            narrow_readings: sample.is_stand_in.into(),
            settled,
            ..Self::late(sample.value)
        }
    }

    /// The tally to [`add`](Self::add) to when a counter that the first reading lacked appears.
    pub(super) const fn late(value: CounterValue) -> Self {
        Self {
            anchor: value,
            settled: Amount::Unknown,
            gap: None,
            narrow_readings: 0,
        }
    }

    pub(super) fn total(&self) -> Amount {
        self.gap.map_or(self.settled, |gap| {
            self.settled + Amount::at_least(gap.counted)
        })
    }

    /// The tally after a reading that lacks the counter.
    pub(super) fn missed(mut self) -> Self {
        self.gap.get_or_insert_default();
        self
    }

    /// Takes in a sample. `step` and `fell` compare it with the reading just before.
    pub(super) fn add(&mut self, sample: Sample, step: Amount, fell: bool) -> Verdict {
        let (mut growth, mut was_cleared) = (step, fell);
        let width = sample.value.max().cmp(&self.anchor.max());
        match width {
            Ordering::Greater => *self = Self::new(sample, self.total() + Amount::Unknown),
            Ordering::Equal => {
                let gap = self.gap.take().unwrap_or_default();
                was_cleared =
                    sample.value.was_cleared_since(self.anchor) && !gap.has_recorded_clear;
                growth = sample.value.since_in(self.anchor, sample.is_sum);
                if growth.lower_bound().unwrap_or(0) < gap.counted {
                    growth = Amount::AtLeast(gap.counted);
                }
                self.settled = self.settled + growth;
                self.anchor = sample.value;
            }
            Ordering::Less => {
                let gap = self.gap.get_or_insert_default();
                gap.counted = gap.counted.saturating_add(step.lower_bound().unwrap_or(0));
                if fell {
                    // The same clear may have hit the wide form.
                    self.settled = self.settled + Amount::Unknown;
                }
            }
        }
        let is_due = sample
            .value
            .is_nearly_full_after(growth.lower_bound().unwrap_or(0));
        let awaits_wide_form = self.awaits_wide_form(sample.is_stand_in, width.is_lt());
        Verdict {
            needs_clear: is_due && !awaits_wide_form,
            was_cleared,
        }
    }

    /// Counts a reading, and says whether a wider form, which a clear would wipe, should come.
    fn awaits_wide_form(&mut self, is_promised: bool, was_seen: bool) -> bool {
        if !is_promised && !was_seen {
            self.narrow_readings = 0;
            return false;
        }
        self.narrow_readings = self.narrow_readings.saturating_add(1);
        is_promised && was_seen || self.narrow_readings <= PATIENCE
    }

    /// The tally after a clear of our own.
    pub(super) fn cleared(mut self) -> Self {
        self.settled = self.settled + Amount::Unknown;
        match &mut self.gap {
            // The Set may have failed to reach the attribute that is not answering. An anchor that
            // is too high only lowers the bound, where one that is too low would count twice.
            Some(gap) => gap.has_recorded_clear = true,
            None => self.anchor = self.anchor.zeroed(),
        }
        self
    }
}
