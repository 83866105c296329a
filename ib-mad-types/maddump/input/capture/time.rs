//! The timestamps of captures.

use std::time::Duration;

/// The time after `ticks`, to the nearest nanosecond.
pub(super) fn duration(ticks: u64, per_second: u64) -> Duration {
    let (fraction, per_second_wide) = (u128::from(ticks % per_second), u128::from(per_second));
    let nanos = (fraction * 1_000_000_000 + per_second_wide / 2) / per_second_wide;
    Duration::from_secs(ticks / per_second).saturating_add(Duration::from_nanos(nanos as u64))
}
