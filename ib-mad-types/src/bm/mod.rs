//! Baseboard management (class 0x05): commands for the hardware around a port.
//!
//! The layouts follow opa-ff and ibutils.

mod command;
mod mad;

pub use command::*;
pub use mad::*;
