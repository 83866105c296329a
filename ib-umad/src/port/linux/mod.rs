//! The ports of Linux, through sysfs and the umad device.

mod abi;
mod agents;
mod choice;
mod device;
mod frame;
mod repeats;
mod sysfs;
#[cfg(test)]
mod tests;
mod umad;

pub use device::Device;

use super::{LocalPort, PortError};

/// Enough for a table of the ports of 40,000 nodes.
const LONGEST_MESSAGE: usize = 128 << 20;

pub(super) fn list() -> Result<Vec<LocalPort>, PortError> {
    sysfs::Host::this().list()
}
