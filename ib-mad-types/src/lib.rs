//! InfiniBand management datagrams.
#![no_std]
#![forbid(unsafe_code)]

pub mod bm;
pub mod cc;
pub mod clock;
pub mod cm;
pub mod common;
pub mod counters;
pub mod dm;
pub mod pma;
pub mod rmpp;
pub mod sa;
pub mod smp;
pub mod snmp;
pub mod transport;
pub mod trap;
mod value;
pub mod vendor;

pub use ib_layout;
pub use value::*;
