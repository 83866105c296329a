//! Ports: bytes and addresses, in and out.

mod address;
mod error;
mod ibsim;
mod interface;
#[cfg(target_os = "linux")]
mod linux;
mod open;
#[cfg(not(target_os = "linux"))]
mod unsupported;

#[cfg(target_os = "linux")]
use linux as host;
#[cfg(not(target_os = "linux"))]
use unsupported as host;

pub use address::{Address, GlobalRoute};
pub use error::PortError;
pub use host::Device;
pub use ibsim::Simulator;
pub use interface::{Arrival, LinkLayer, LocalPort, Port, Received};
pub use open::{list, open_default};
