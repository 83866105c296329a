//! Why a port cannot be opened or used.

use std::io;
use std::path::PathBuf;

use ib_mad_types::class::ClassId;

use super::Address;

/// A port cannot be opened or used. The message names the cause and the way out.
///
/// A `port` field names a port as `mlx5_0 port 1`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PortError {
    /// This operating system has no back end.
    #[error("ports can be opened only on Linux; elsewhere, implement `Port` yourself")]
    Unsupported,
    /// The host has no InfiniBand or RoCE adapter.
    #[error(
        "this host has no InfiniBand or RoCE adapter: load its driver, or set IBSIM_SOCKNAME to use ibsim"
    )]
    NoAdapter,
    /// No adapter has the name.
    #[error("there is no adapter {name:?}: this host has {}", .present.join(", "))]
    NoSuchAdapter {
        /// The name that was asked for.
        name: String,
        /// The names that there are.
        present: Vec<String>,
    },
    /// No port has the number.
    #[error("there is no port {number}: choose from {}", .present.join(", "))]
    NoSuchPort {
        /// The number that was asked for.
        number: u8,
        /// The ports that there are, on the adapter if one was named.
        present: Vec<String>,
    },
    /// The kernel's module `ib_umad` is not loaded.
    #[error("the kernel module ib_umad is not loaded: run `modprobe ib_umad` as root")]
    ModuleNotLoaded,
    /// The kernel offers no device for the port.
    #[error("the driver of {port} offers no device for management datagrams: choose another port")]
    NoDevice {
        /// The port.
        port: String,
    },
    /// The kernel has the device, but `/dev` does not.
    #[error(
        "{} is missing: pass it into the container, or have udev create it", .path.display()
    )]
    NoDeviceFile {
        /// Where it should be.
        path: PathBuf,
    },
    /// The user may not open the device.
    #[error(
        "no permission to open {}: run as root, or give this user read and write access to it", .path.display()
    )]
    NoPermission {
        /// The device.
        path: PathBuf,
    },
    /// The port has no link.
    #[error("{port} is down: check its cable and the other end, or choose another port")]
    Down {
        /// The port.
        port: String,
    },
    /// The adapter was removed or reset while its port was open.
    #[error("{port} has gone, as its adapter was removed or reset: open it again")]
    Gone {
        /// The port.
        port: String,
    },
    /// The port has no queue pair 0.
    #[error(
        "{port} cannot carry SMPs, as RoCE ports and virtual functions cannot: choose a physical InfiniBand port"
    )]
    NoSmps {
        /// The port.
        port: String,
    },
    /// An address on RoCE has no global route.
    #[error("{port} is RoCE, which has no LIDs: give the other end's GID, in a global route")]
    NeedsGlobalRoute {
        /// The port.
        port: String,
    },
    /// The kernel refused to send to an address.
    #[error("{port} cannot send to {to}: {cause}; check the address and its GID index")]
    CannotSend {
        /// The port.
        port: String,
        /// The address.
        to: Address,
        /// What the kernel said.
        cause: io::Error,
    },
    /// The requests of a class cannot be received.
    #[error(
        "cannot receive those methods of class {class}, version {version}: stop the program that has them, \
         or see `dmesg` for why the kernel refused"
    )]
    Registration {
        /// The class.
        class: ClassId,
        /// Its version.
        version: u8,
    },
    /// Another subnet manager holds the port.
    #[error("a subnet manager already runs on {port}: stop it, or choose another port")]
    SubnetManagerRunning {
        /// The port.
        port: String,
    },
    /// No simulator listens on the socket name.
    #[error("no simulator listens on {name:?}: start ibsim with IBSIM_SOCKNAME set to that name")]
    NoSimulator {
        /// The socket name.
        name: String,
    },
    /// A message is longer than the port, or its class, can carry.
    #[error("a message of {len} bytes is too long: this port carries at most {limit} in its class")]
    TooLong {
        /// Its length in bytes.
        len: usize,
        /// The greatest length.
        limit: usize,
    },
    /// A message ends inside the common header.
    #[error("a message of {len} bytes is too short to hold the header of a MAD")]
    TooShort {
        /// Its length in bytes.
        len: usize,
    },
    /// A file of sysfs or a device cannot be used, or holds something unexpected.
    #[error("{}: {cause}", .path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
    /// The operating system, or a [`Port`](super::Port) of your own, failed in another way.
    #[error(transparent)]
    Io(#[from] io::Error),
}
