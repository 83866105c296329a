//! Two adapters against one reference: the figure that the documentation of `clock` gives.

use std::time::Duration;

use fastrand::Rng;
use ib_mad_types::clock::{ClockTracker, Estimate};

use crate::{clock, mask};

const PERIOD: f64 = 0.1;
const WANDER_PPM_PER_SECOND: f64 = 0.001;
const SETTLING: u32 = 50;
const STEP_AT: u32 = 100;
const READINGS: u32 = 200;

struct Adapter {
    tracker: ClockTracker,
    /// The counter at the start of this period, before it is rounded and masked.
    cycles: f64,
    ppm: f64,
    /// Whether the frequency is rising (1) or falling (-1).
    trend: f64,
}

impl Adapter {
    fn new(rng: &mut Rng, ppm: f64, trend: f64) -> Self {
        Self {
            tracker: ClockTracker::new(clock(32)),
            cycles: f64::from(rng.u32(..)) + 2f64.powi(32),
            ppm,
            trend,
        }
    }

    fn cycles_after(&self, seconds: f64) -> f64 {
        self.cycles + seconds * 156.25e6 * (1.0 + self.ppm * 1e-6)
    }

    fn stamp_after(&self, seconds: f64) -> u64 {
        self.cycles_after(seconds) as u64 & mask(32)
    }

    fn advance(&mut self) {
        self.cycles = self.cycles_after(PERIOD);
        self.ppm += self.trend * WANDER_PPM_PER_SECOND * PERIOD;
    }
}

struct Event {
    truth: Duration,
    estimates: [Estimate; 2],
    settled: bool,
    after_step: bool,
}

/// The seed's low bits choose the step's sign, which clock is read late, and whether the
/// frequencies wander at random or steadily apart.
fn simulate(seed: u64, events: &mut Vec<Event>) {
    let [steps_back, counter_is_late, wanders_at_random] = [1, 2, 4].map(|bit| seed & bit != 0);
    let mut rng = Rng::with_seed(seed);
    let mut adapters = [
        Adapter::new(&mut rng, 50.0, 1.0),
        Adapter::new(&mut rng, -50.0, -1.0),
    ];
    let mut now = Duration::new(1_800_000_000, rng.u32(..1_000_000_000));

    for reading in 0..READINGS {
        if reading == STEP_AT {
            let step = Duration::from_millis(1);
            now = if steps_back { now - step } else { now + step };
        }
        for adapter in &mut adapters {
            let jitter = (rng.f64() - 0.5) * 100e-9;
            let late = Duration::from_micros(if reading == 0 || rng.u8(..100) == 0 {
                10
            } else {
                0
            });
            if counter_is_late {
                adapter
                    .tracker
                    .observe(adapter.stamp_after(jitter + late.as_secs_f64()), now);
            } else {
                adapter
                    .tracker
                    .observe(adapter.stamp_after(jitter), now + late);
            }
        }

        let wait = Duration::from_secs_f64(rng.f64() * PERIOD);
        let settled = reading % STEP_AT >= SETTLING;
        match adapters
            .each_ref()
            .map(|a| a.tracker.to_reference(a.stamp_after(wait.as_secs_f64())))
        {
            [Some(a), Some(b)] => events.push(Event {
                truth: now + wait,
                estimates: [a, b],
                settled,
                after_step: reading >= STEP_AT,
            }),
            _ => assert!(reading < 5, "seed {seed}: no estimate at reading {reading}"),
        }

        now += Duration::from_secs_f64(PERIOD);
        for adapter in &mut adapters {
            adapter.advance();
            if wanders_at_random && rng.u8(..10) == 0 {
                adapter.trend = -adapter.trend;
            }
        }
    }
}

fn percentile(percent: usize, values: impl Iterator<Item = Duration>) -> u128 {
    let mut values: Vec<_> = values.collect();
    let rank = (values.len() * percent).div_ceil(100) - 1;
    values.select_nth_unstable(rank).1.as_nanos()
}

#[test]
fn two_adapters_agree_within_100_ns() {
    let mut events = Vec::new();
    for seed in 0..100 {
        simulate(seed, &mut events);
    }

    for (phase, after_step) in [("start", false), ("step", true)] {
        let settled = || {
            events
                .iter()
                .filter(|e| e.settled && e.after_step == after_step)
        };
        let gaps = || settled().map(|e| e.estimates[0].time.abs_diff(e.estimates[1].time));
        let (p99, worst) = (percentile(99, gaps()), percentile(100, gaps()));
        let off = percentile(99, settled().map(|e| e.estimates[0].time.abs_diff(e.truth)));
        let stated = percentile(50, settled().map(|e| e.estimates[0].error));
        println!(
            "after the {phase}: agree within {p99} ns at the 99th percentile, {worst} ns at worst"
        );
        println!(
            "  off the reference by {off} ns at the 99th percentile; median stated error {stated} ns"
        );
        assert!(p99 <= 100 && off <= 100 && stated <= 100);
    }

    for settled in [false, true] {
        let covered: Vec<bool> = events
            .iter()
            .filter(|event| event.settled == settled)
            .flat_map(|event| {
                event
                    .estimates
                    .map(|e| e.time.abs_diff(event.truth) <= e.error)
            })
            .collect();
        let share = covered.iter().filter(|&&c| c).count() as f64 / covered.len() as f64;
        println!(
            "settled: {settled}; within the stated error: {:.2}%",
            share * 100.0
        );
        assert!(share >= 0.99);
    }
}
