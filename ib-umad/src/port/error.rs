//! Why a port cannot be opened or used.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use ib_mad_types::class::ClassId;

use super::Address;

/// A port cannot be opened or used. The message names the cause and the way out.
///
/// A `port` field names a port as `mlx5_0 port 1`. A [`Port`](super::Port) of your own gives
/// [`too_long`](Self::too_long) or [`Io`](Self::Io).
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
    #[non_exhaustive]
    NoSuchAdapter {
        /// The name that was asked for.
        name: String,
        /// The names that there are.
        present: Vec<String>,
    },
    /// No port has the number.
    #[error("there is no port {number}: choose from {}", .present.join(", "))]
    #[non_exhaustive]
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
    #[non_exhaustive]
    NoDevice {
        /// The port.
        port: String,
    },
    /// The kernel has the device, but `/dev` does not.
    #[error(
        "{} is missing: pass it into the container, or have udev create it", .path.display()
    )]
    #[non_exhaustive]
    NoDeviceFile {
        /// Where it should be.
        path: PathBuf,
    },
    /// The user may not open the device.
    #[error(
        "no permission to open {}: run as root, or give this user read and write access to it", .path.display()
    )]
    #[non_exhaustive]
    NoPermission {
        /// The device.
        path: PathBuf,
    },
    /// The port has no link.
    #[error("{port} is down: check its cable and the other end, or choose another port")]
    #[non_exhaustive]
    Down {
        /// The port.
        port: String,
    },
    /// The adapter was removed or reset while its port was open.
    #[error("{port} has gone, as its adapter was removed or reset: open it again")]
    #[non_exhaustive]
    Gone {
        /// The port.
        port: String,
    },
    /// The port has no queue pair 0.
    #[error(
        "{port} cannot carry SMPs, as RoCE ports and virtual functions cannot: choose a physical InfiniBand port"
    )]
    #[non_exhaustive]
    NoSmps {
        /// The port.
        port: String,
    },
    /// An address on RoCE has no global route.
    #[error("{port} is RoCE, which has no LIDs: give the other end's GID, in a global route")]
    #[non_exhaustive]
    NeedsGlobalRoute {
        /// The port.
        port: String,
    },
    /// The kernel refused to send to an address.
    #[error("{port} cannot send to {to}: {cause}; check the address and its GID index")]
    #[non_exhaustive]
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
    #[non_exhaustive]
    Registration {
        /// The class.
        class: ClassId,
        /// Its version.
        version: u8,
    },
    /// Another subnet manager holds the port.
    #[error("a subnet manager already runs on {port}: stop it, or choose another port")]
    #[non_exhaustive]
    SubnetManagerRunning {
        /// The port.
        port: String,
    },
    /// No simulator listens on the socket name.
    #[error("no simulator listens on {name:?}: start ibsim with IBSIM_SOCKNAME set to that name")]
    #[non_exhaustive]
    NoSimulator {
        /// The socket name.
        name: String,
    },
    /// The simulator has no node of that name or description.
    #[error(
        "the simulator {name:?} has no node {node:?}: give a name or description from its topology"
    )]
    #[non_exhaustive]
    NoSuchNode {
        /// The socket name.
        name: String,
        /// The node that was asked for.
        node: String,
    },
    /// The simulator takes no more clients.
    #[error(
        "all ten places of the simulator {name:?} are taken: close a client, or free the place \
         of a killed one with `Attached` and `X <number>` on its console"
    )]
    #[non_exhaustive]
    SimulatorFull {
        /// The socket name.
        name: String,
    },
    /// The simulator is there, but takes or answers nothing.
    #[error(
        "the simulator {name:?} did not respond for {waited:?}: it is stopped, was run without -s, \
         or waits for a client that does not read"
    )]
    #[non_exhaustive]
    SimulatorStalled {
        /// The socket name.
        name: String,
        /// How long it was given.
        waited: Duration,
    },
    /// The simulator gives all requests for a node to one program, and that is another.
    #[error(
        "another program on this node of the simulator {name:?} receives its requests: connect at another node"
    )]
    #[non_exhaustive]
    NodeTaken {
        /// The socket name.
        name: String,
    },
    /// A message is longer than the port, or its class, can carry.
    #[error("a message of {len} bytes is too long: this port carries at most {limit} in its class")]
    #[non_exhaustive]
    TooLong {
        /// Its length in bytes.
        len: usize,
        /// The greatest length.
        limit: usize,
    },
    /// A message ends inside the common header.
    #[error("a message of {len} bytes is too short to hold the header of a MAD")]
    #[non_exhaustive]
    TooShort {
        /// Its length in bytes.
        len: usize,
    },
    /// A file of sysfs or a device cannot be used, or holds something unexpected.
    #[error("{}: {cause}", .path.display())]
    #[non_exhaustive]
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

impl PortError {
    /// [`TooLong`](Self::TooLong), on which a [`Server`](crate::Server) refuses a table that does not fit.
    pub const fn too_long(len: usize, limit: usize) -> Self {
        Self::TooLong { len, limit }
    }
}
