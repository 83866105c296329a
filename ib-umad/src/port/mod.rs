//! Ports: bytes and addresses, in and out.

mod address;
mod error;
mod ibsim;
mod interface;

pub use address::{Address, GlobalRoute};
pub use error::PortError;
pub use ibsim::Simulator;
pub use interface::{Arrival, LinkLayer, LocalPort, Port, Received};
