//! The details of each generic trap: what the 54 bytes of `data_details` in a
//! [`Notice`](crate::common::Notice) hold.
//!
//! A layout is named after the first [`TrapNumber`](crate::common::TrapNumber) that uses it. The
//! details start at byte 10 of the notice, which is why wide fields look unaligned here.

mod baseboard;
mod congestion;
mod port;
mod security;
mod subnet;

pub use baseboard::*;
pub use congestion::*;
pub use port::*;
pub use security::*;
pub use subnet::*;
