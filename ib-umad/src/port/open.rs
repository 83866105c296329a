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
/// [the best port](Device::open_default) of the host. `SIM_HOST` picks the simulator's node, as it does for the C tools.
///
/// # Errors
///
/// If that fails. A simulator that does not answer never leads to a real port.
pub fn open_default() -> Result<Box<dyn Port>, PortError> {
    Ok(match (setting("IBSIM_SOCKNAME"), setting("SIM_HOST")) {
        (Some(name), Some(node)) => Box::new(Simulator::connect_at(&name, &node)?),
        (Some(name), None) => Box::new(Simulator::connect(&name)?),
        (None, _) => Box::new(Device::open_default()?),
    })
}

fn setting(variable: &str) -> Option<String> {
    let value = env::var_os(variable).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}
