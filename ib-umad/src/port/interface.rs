//! What every back end provides.

#[cfg(unix)]
use std::os::fd::BorrowedFd;
use std::time::Duration;

use ib_mad_types::class::ClassId;
use ib_mad_types::common::Method;
use ib_mad_types::smp::PortState;
use ib_mad_types::{Gid, Lid, PKey, ServiceLevel};

use super::{Address, PortError};

/// Bytes and addresses, in and out. Implement it to test a program without a fabric.
pub trait Port: Send {
    /// The local port as it is now.
    ///
    /// # Errors
    ///
    /// If the port has gone.
    fn local(&mut self) -> Result<LocalPort, PortError>;

    /// Asks for the requests of a class that have these methods. Sending and getting replies need no
    /// registration.
    ///
    /// # Errors
    ///
    /// If another program has one of those methods, or the port cannot carry the class.
    fn register(
        &mut self,
        class: ClassId,
        version: u8,
        methods: &[Method],
    ) -> Result<(), PortError>;

    /// Sends one MAD, or a longer message if the port [can](LocalPort::longest_message). For a request,
    /// `reply_within` is how long the port passes its reply on. It does not send again.
    ///
    /// # Errors
    ///
    /// If the message or the address does not suit the port, or the port has gone.
    fn send(
        &mut self,
        to: &Address,
        message: &[u8],
        reply_within: Option<Duration>,
    ) -> Result<(), PortError>;

    /// Replaces the contents of `message` with the next one. It gives `None` if none comes within
    /// `timeout`, where zero does not wait and `None` waits for ever.
    ///
    /// # Errors
    ///
    /// If the port has gone.
    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        timeout: Option<Duration>,
    ) -> Result<Option<Received>, PortError>;

    /// What an event loop can watch. When it is readable, call [`receive`](Self::receive) with a
    /// timeout of zero until that gives `None`.
    #[cfg(unix)]
    fn fd(&self) -> Option<BorrowedFd<'_>> {
        None
    }
}

impl<P: Port + ?Sized> Port for Box<P> {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        (**self).local()
    }

    fn register(
        &mut self,
        class: ClassId,
        version: u8,
        methods: &[Method],
    ) -> Result<(), PortError> {
        (**self).register(class, version, methods)
    }

    fn send(
        &mut self,
        to: &Address,
        message: &[u8],
        reply_within: Option<Duration>,
    ) -> Result<(), PortError> {
        (**self).send(to, message, reply_within)
    }

    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        timeout: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        (**self).receive(message, timeout)
    }

    #[cfg(unix)]
    fn fd(&self) -> Option<BorrowedFd<'_>> {
        (**self).fd()
    }
}

/// What came with a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Received {
    /// Its source or, for one that came back, where it was sent.
    pub address: Address,
    /// What the bytes are.
    pub kind: Arrival,
}

/// What the bytes of a received message are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arrival {
    /// All of a message from another agent.
    Whole,
    /// Only the start of one that was, or may have been, longer than the port can carry.
    Cut,
    /// At least the common header of a message of our own, which got no reply or no Ack.
    Unanswered,
}

impl Received {
    /// For a [`Port`] of your own to return.
    pub const fn new(address: Address, kind: Arrival) -> Self {
        Self { address, kind }
    }
}

/// A port of this host.
///
/// A [`Port`] of your own starts from `default()`, and sets at least `state` and, to reach an SA, `sm_lid`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LocalPort {
    /// The adapter's name, such as `mlx5_0`.
    pub adapter: String,
    /// The port's number. A switch's own port is 0.
    pub number: u8,
    /// What its link carries.
    pub link_layer: LinkLayer,
    /// How far its link is in service.
    pub state: PortState,
    /// Its base LID.
    pub lid: Lid,
    /// How many low bits of its LID pick a path.
    pub lmc: u8,
    /// Its first GID, which holds the subnet's prefix and the port's GUID.
    pub gid: Gid,
    /// Its P_Key table.
    pub p_keys: Vec<PKey>,
    /// The LID of the subnet manager, which is zero if there is none.
    pub sm_lid: Lid,
    /// The service level on which to reach it.
    pub sm_sl: ServiceLevel,
    /// The length of the longest message that it sends or receives whole, if it has a limit.
    pub longest_message: Option<usize>,
}

/// What a link carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LinkLayer {
    /// InfiniBand.
    #[default]
    InfiniBand,
    /// RoCE, which has no LIDs and no subnet management.
    Ethernet,
}
