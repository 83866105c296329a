//! The time of a frame.

use std::time::{Duration, SystemTime};

/// A capture's time, unless it is past the year 9999, which RFC 3339 cannot write.
pub(super) fn calendar_time(since_epoch: Duration) -> Option<SystemTime> {
    const YEAR_10000: Duration = Duration::from_secs(253_402_300_800);
    SystemTime::UNIX_EPOCH
        .checked_add(since_epoch)
        .filter(|_| since_epoch < YEAR_10000)
}
