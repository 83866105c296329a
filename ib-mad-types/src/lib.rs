//! InfiniBand management datagrams.
#![no_std]
#![forbid(unsafe_code)]

pub mod clock;
pub mod counters;
