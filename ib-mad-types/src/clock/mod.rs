//! Completion timestamps: from an adapter's cycle counter to time.
//!
//! An adapter stamps each completion with a free-running counter. `ibv_query_device_ex` gives its
//! frequency (`hca_core_clock`, in kHz) and its valid bits (`completion_timestamp_mask`). Nothing
//! here panics, allocates or reads a clock, and bits of a stamp outside the mask are ignored.
//!
//! | To get | Use |
//! |---|---|
//! | The time between two nearby stamps of one adapter | [`CycleClock`] |
//! | Stamps of one adapter on a 64-bit scale, across any number of wraps | [`Timeline`] |
//! | Stamps in the time of a reference clock, so that adapters compare | [`ClockTracker`] |
//! | Stamps in the time that Linux keeps for an mlx5 adapter | [`Mlx5Clock`] |
//!
//! # Raw: two stamps
//!
//! ```
//! use core::time::Duration;
//! use ib_mad_types::clock::CycleClock;
//!
//! let clock = CycleClock::from_khz(156_250, 0xffff_ffff)?;
//! let (sent, received) = (0xffff_ff00, 0x0000_0171); // the counter wrapped in between
//!
//! let cycles = clock.elapsed(sent, received);
//! assert_eq!(cycles, 625);
//! assert!(clock.compare(sent, received).is_lt());
//! assert_eq!(clock.to_duration(cycles), Duration::from_micros(4));
//! assert_eq!(clock.to_nanos_fast(cycles), 4_000); // no division
//! # Ok::<(), ib_mad_types::clock::ClockError>(())
//! ```
//!
//! # Flat: one long timeline
//!
//! ```
//! use ib_mad_types::clock::{CycleClock, Timeline};
//!
//! let clock = CycleClock::from_khz(156_250, 0xffff_ffff)?;
//! let mut timeline = Timeline::new(clock, 0xffff_fff0);
//! assert_eq!(timeline.extend(0x0000_0010), 0x1_0000_0010);
//! assert_eq!(timeline.extend(0xffff_fff8), 0x0_ffff_fff8); // polled late, from another queue
//!
//! // When there are no completions, read the counter and feed that, this often.
//! assert_eq!(clock.feed_interval().as_millis(), 6_871);
//! # Ok::<(), ib_mad_types::clock::ClockError>(())
//! ```
//!
//! # Cooked: reference time
//!
//! Keep a tracker for each adapter. A few times a second, read the counter
//! (`ibv_query_rt_values_ex`) and the reference clock together, and hand it the pair.
//!
//! ```
//! use core::time::Duration;
//! use ib_mad_types::clock::{ClockTracker, CycleClock};
//!
//! let mut tracker = ClockTracker::new(CycleClock::from_khz(156_250, 0xffff_ffff)?);
//! for tenth in 0..20 {
//!     let stamp = tenth * 15_625_625; // this counter runs 40 ppm fast
//!     let late = Duration::from_micros(if tenth == 0 { 10 } else { 0 });
//!     tracker.observe(stamp, Duration::from_millis(60_000 + tenth * 100) + late);
//! }
//!
//! let estimate = tracker.to_reference(20 * 15_625_625).unwrap();
//! assert_eq!(estimate.time, Duration::from_secs(62));
//! assert!(estimate.error < Duration::from_nanos(20));
//! assert!((tracker.drift_ppm().unwrap() - 40.0).abs() < 0.001);
//! # Ok::<(), ib_mad_types::clock::ClockError>(())
//! ```
//!
//! ## Accuracy
//!
//! Stamps that two adapters give one event agree within 40 ns at the 99th percentile. **This
//! figure is simulated**, not measured on hardware: `cargo test --test clock simulation --
//! --nocapture` prints it.
//!
//! The simulation runs two 32-bit counters at 156.25 MHz, 100 ppm apart, each frequency wandering
//! by 0.001 ppm a second. They are read ten times a second with uniform jitter of ±50 ns. The
//! first reading and 1% of the others are 10 µs late. Events count from 5 s after the start and
//! from 5 s after a 1 ms step of the reference, over 100 seeds.

mod cycle;
mod error;
mod fit;
mod mlx5;
mod timeline;
mod tracker;

pub use cycle::CycleClock;
pub use error::ClockError;
pub use mlx5::{Mlx5Clock, Mlx5ClockInfo};
pub use timeline::Timeline;
pub use tracker::{ClockTracker, Estimate, Verdict};
