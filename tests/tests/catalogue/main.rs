//! The catalogue's declarations against recordings, and against mistakes that others have shipped.

mod by_name;
mod known_faults;
mod names;
mod nvidia_nodes;
mod nvidia_routing;
mod port_registers;
mod round_trip;
mod serde;
mod serde_types;
