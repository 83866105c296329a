//! Port counters and split counters.

mod agent;
mod apply_clear;
mod arithmetic;
mod clear;
mod known_faults;
mod losses;
mod reading;
mod sets;
mod split;
mod text;
mod totals;
