//! The capture's own time, made to run only forwards.

use std::time::Duration;

use super::limits;

#[derive(Clone, Copy, Default)]
pub(super) struct Moment {
    /// How many MADs have come.
    pub(super) count: u64,
    pub(super) elapsed: Duration,
}

#[derive(Default)]
pub(super) struct Clock {
    pub(super) now: Moment,
    latest: Option<Duration>,
}

impl Clock {
    pub(super) fn advance(&mut self, time: Option<Duration>) {
        self.now.count += 1;
        let Some(time) = time else { return };
        let latest = self.latest.unwrap_or(time);
        self.now.elapsed = self.now.elapsed.saturating_add(time.saturating_sub(latest));
        // A small step back is frames out of order. A large one is a clock that was set.
        let was_set = latest.saturating_sub(time) > limits::SILENCE;
        self.latest = Some(if was_set { time } else { latest.max(time) });
    }

    pub(super) fn since(&self, moment: Moment) -> Duration {
        self.now.elapsed.saturating_sub(moment.elapsed)
    }
}
