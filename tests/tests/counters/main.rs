//! Port counters and split counters.

mod split;
