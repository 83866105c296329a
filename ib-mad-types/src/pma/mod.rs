//! Performance management (class 0x04): port counters and sampling.
//!
//! A counter stops at its largest value and does not wrap. A Set clears the counters that its
//! `counter_select` names.
//!
//! ```
//! use ib_mad_types::pma::{CounterSelect, PortCountersWire};
//!
//! let clear_traffic = PortCountersWire::default()
//!     .with_port_select(2)
//!     .with_counter_select(CounterSelect::TRAFFIC);
//! assert_eq!(clear_traffic.0[..4], [0, 2, 0xf0, 0]);
//! ```

mod congestion;
mod error_details;
mod extended_speeds;
mod flow_control;
mod mad;
mod opcode_counters;
mod port_counters;
mod port_counters_extended;
mod port_select;
mod samples;
mod service_level;

pub use congestion::*;
pub use error_details::*;
pub use extended_speeds::*;
pub use flow_control::*;
pub use mad::*;
pub use opcode_counters::*;
pub use port_counters::*;
pub use port_counters_extended::*;
pub use port_select::*;
pub use samples::*;
pub use service_level::*;
