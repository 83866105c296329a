//! Knows the second copy that a mirror port makes of a frame.

use std::collections::VecDeque;
use std::time::Duration;

use super::digest::{DigestMap, digest};
use super::limits;
use crate::input::Origin;

#[derive(Default)]
pub(super) struct Copies {
    /// When each recent MAD was seen, by the digest of its route and bytes.
    seen: DigestMap<Duration>,
    oldest_first: VecDeque<(u64, Duration)>,
}

impl Copies {
    /// Takes every MAD in order. Without a time, a copy cannot be told from a retry.
    pub(super) fn is_copy(&mut self, origin: &Origin<'_>, mad: &[u8]) -> bool {
        let Some(time) = origin.time else {
            return false;
        };
        let is_near = |earlier: Duration| earlier.abs_diff(time) < limits::COPY_DELAY;
        let mad = digest((origin.route, mad));
        if self.seen.get(&mad).copied().is_some_and(is_near) {
            return true;
        }
        while let Some(&(oldest, seen_at)) = self.oldest_first.front() {
            if is_near(seen_at) && self.oldest_first.len() < limits::ORIGINALS {
                break;
            }
            self.oldest_first.pop_front();
            if self.seen.get(&oldest) == Some(&seen_at) {
                self.seen.remove(&oldest);
            }
        }
        self.seen.insert(mad, time);
        self.oldest_first.push_back((mad, time));
        false
    }
}
