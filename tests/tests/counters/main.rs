//! Port counters and split counters.

mod agent;
mod arithmetic;
mod clear;
mod known_faults;
mod reading;
mod sets;
mod split;
mod totals;
