//! Congestion control (class 0x21).
//!
//! A congested switch port marks packets, their receiver notifies the sender, and the sender slows
//! down by moving up its [`CongestionControlTable`]. Its place in that table is called the CCTI.
//!
//! The layouts follow libibmad and OpenSM. Linux's qib driver packs several of them differently.

mod adapter;
mod info;
mod log;
mod mad;
mod switch;

pub use adapter::*;
pub use info::*;
pub use log::*;
pub use mad::*;
pub use switch::*;
