//! Ports: bytes and addresses, in and out.
//!
//! | [`Port`] | Reaches |
//! |---|---|
//! | [`Device`] | An InfiniBand or RoCE adapter of this Linux host |
//! | [`Simulator`] | ibsim |
//! | One of your own | Whatever a test needs |
//!
//! [`open_default`] picks between the first two, and [`list`] tells what the host has:
//!
//! ```no_run
//! for port in ib_umad::port::list()? {
//!     println!("{} {}: {}, {}", port.adapter, port.number, port.state, port.gid);
//! }
//! # Ok::<(), ib_umad::port::PortError>(())
//! ```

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
