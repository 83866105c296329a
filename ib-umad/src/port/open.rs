//! Finding and opening a port.

use std::env;

use super::{Device, LocalPort, Port, PortError, Simulator, host};

/// The host's InfiniBand and RoCE ports, by the adapter's name and then by number. A host with no adapter has none.
///
/// Both halves of a [multi-plane adapter](Device#multi-plane-adapters) are listed, as `ibstat` lists them.
///
/// # Errors
///
/// If sysfs cannot be read, or the host is not Linux.
pub fn list() -> Result<Vec<LocalPort>, PortError> {
    host::list()
}

/// Connects to the [`Simulator`] if `IBSIM_SOCKNAME` is set and not empty, and else opens
/// [the best port](Device::open_default) of the host.
///
/// # Errors
///
/// If that fails. A simulator that does not answer never leads to a real port.
pub fn open_default() -> Result<Box<dyn Port>, PortError> {
    Ok(match env::var_os("IBSIM_SOCKNAME") {
        Some(name) if !name.is_empty() => Box::new(Simulator::connect(&name.to_string_lossy())?),
        _ => Box::new(Device::open_default()?),
    })
}
