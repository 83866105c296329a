//! Device management (class 0x06): the I/O controllers in a unit, and the services they offer.
//!
//! SRP initiators use it to find their targets.

mod controller;
mod diagnostics;
mod io_unit;
mod mad;

pub use controller::*;
pub use diagnostics::*;
pub use io_unit::*;
pub use mad::*;
