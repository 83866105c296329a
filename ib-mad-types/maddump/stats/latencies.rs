//! Percentiles of any number of latencies, in bounded memory.

use std::time::Duration;

/// Up to this many latencies are kept as they are.
const MOST_EXACT: usize = 2048;

/// Each power of two is cut into 64 buckets, so a bucket's middle is within 1/128 of all it holds.
const PRECISION_BITS: u32 = 6;

const BUCKETS: usize = bucket(u64::MAX) + 1;

#[derive(Default)]
pub(crate) struct Latencies {
    count: u64,
    worst: u64,
    /// Nanoseconds, until there are too many.
    exact: Vec<u64>,
    /// Counts, from then on.
    buckets: Vec<u64>,
}

/// What is reported of some latencies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Percentiles {
    pub(crate) median: Duration,
    pub(crate) p99: Duration,
    pub(crate) worst: Duration,
}

impl Percentiles {
    pub(crate) fn in_order(self) -> [Duration; 3] {
        [self.median, self.p99, self.worst]
    }
}

impl Latencies {
    pub(super) fn add(&mut self, latency: Duration) {
        let nanoseconds = u64::try_from(latency.as_nanos()).unwrap_or(u64::MAX);
        self.count += 1;
        self.worst = self.worst.max(nanoseconds);
        if self.is_exact() {
            return self.exact.push(nanoseconds);
        }
        if self.buckets.is_empty() {
            self.buckets = vec![0; BUCKETS];
            for earlier in std::mem::take(&mut self.exact) {
                self.buckets[bucket(earlier)] += 1;
            }
        }
        self.buckets[bucket(nanoseconds)] += 1;
    }

    pub(crate) fn count(&self) -> u64 {
        self.count
    }

    /// Whether the median and the 99th percentile are. The worst always is.
    pub(crate) fn is_exact(&self) -> bool {
        self.count <= MOST_EXACT as u64
    }

    pub(crate) fn percentiles(&self) -> Option<Percentiles> {
        Some(Percentiles {
            median: self.percentile(50)?,
            p99: self.percentile(99)?,
            worst: Duration::from_nanos(self.worst),
        })
    }

    /// The least latency that `percent` of them do not exceed.
    fn percentile(&self, percent: u64) -> Option<Duration> {
        let mut below = (self.count * percent).div_ceil(100).checked_sub(1)?;
        let nanoseconds = if self.is_exact() {
            *self.exact.clone().select_nth_unstable(below as usize).1
        } else {
            let index = self.buckets.iter().position(|&count| {
                let is_here = below < count;
                below = below.saturating_sub(count);
                is_here
            })?;
            middle(index).min(self.worst)
        };
        Some(Duration::from_nanos(nanoseconds))
    }
}

const fn bucket(nanoseconds: u64) -> usize {
    let shift = (nanoseconds | 1).ilog2().saturating_sub(PRECISION_BITS);
    ((shift as usize) << PRECISION_BITS) + (nanoseconds >> shift) as usize
}

fn middle(bucket: usize) -> u64 {
    let shift = (bucket >> PRECISION_BITS).saturating_sub(1);
    let start = ((bucket - (shift << PRECISION_BITS)) as u64) << shift;
    start + (1 << shift) / 2
}

/// How many latencies fall between round limits, for drawing.
#[derive(Default)]
pub(crate) struct Histogram([u64; Self::LIMITS.len() + 1]);

impl Histogram {
    /// 1, 2 and 5 times each power of ten, from a microsecond to 50 seconds.
    const LIMITS: [Duration; 24] = {
        let mut limits = [Duration::ZERO; 24];
        let mut index = 0;
        while index < limits.len() {
            limits[index] =
                Duration::from_micros([1, 2, 5][index % 3] * 10_u64.pow(index as u32 / 3));
            index += 1;
        }
        limits
    };

    pub(super) fn add(&mut self, latency: Duration) {
        self.0[Self::LIMITS.partition_point(|&limit| limit <= latency)] += 1;
    }

    /// Each bar's lower limit and count, from the first that is not empty to the last.
    pub(crate) fn bars(&self) -> Vec<(Duration, u64)> {
        let starts = [Duration::ZERO].into_iter().chain(Self::LIMITS);
        let end = self.0.iter().rposition(|&count| count > 0);
        let bars = starts.zip(self.0).take(end.map_or(0, |last| last + 1));
        bars.skip_while(|&(_, count)| count == 0).collect()
    }
}
