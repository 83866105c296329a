//! Arithmetic on hardware counters.

mod split;

pub use split::{SplitReadError, read_split};
