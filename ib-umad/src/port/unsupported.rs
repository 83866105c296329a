//! What stands for the ports of Linux on other hosts.

use std::time::Duration;

use ib_mad_types::class::ClassId;
use ib_mad_types::common::Method;

use super::{Address, LocalPort, Port, PortError, Received};

/// A port of an adapter. Only Linux can open one.
#[derive(Debug)]
pub enum Device {}

impl Device {
    /// Fails with [`PortError::Unsupported`].
    pub fn open_default() -> Result<Self, PortError> {
        Self::open(None, None)
    }

    /// Fails with [`PortError::Unsupported`].
    pub fn open(_adapter: Option<&str>, _number: Option<u8>) -> Result<Self, PortError> {
        Err(PortError::Unsupported)
    }

    /// Fails with [`PortError::Unsupported`].
    pub fn open_with_user_rmpp(
        adapter: Option<&str>,
        number: Option<u8>,
    ) -> Result<Self, PortError> {
        Self::open(adapter, number)
    }

    /// Marks the port as that of a subnet manager.
    pub fn claim_subnet_manager(&mut self) -> Result<(), PortError> {
        match *self {}
    }
}

impl Port for Device {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        match *self {}
    }

    fn register(&mut self, _: ClassId, _: u8, _: &[Method]) -> Result<(), PortError> {
        match *self {}
    }

    fn send(&mut self, _: &Address, _: &[u8], _: Option<Duration>) -> Result<(), PortError> {
        match *self {}
    }

    fn receive(
        &mut self,
        _: &mut Vec<u8>,
        _: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        match *self {}
    }
}

pub(super) fn list() -> Result<Vec<LocalPort>, PortError> {
    Err(PortError::Unsupported)
}
