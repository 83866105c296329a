//! ibsim's sockets have abstract names, which only Linux has, so elsewhere none can be opened.

use std::time::Instant;

use super::wire::{ControlWire, PacketWire};
use crate::port::PortError;

#[derive(Debug)]
pub(super) enum Sockets {}

impl Sockets {
    pub(super) fn open(_: &str) -> Result<Self, PortError> {
        Err(PortError::Unsupported)
    }

    pub(super) fn name(&self) -> &str {
        match *self {}
    }

    pub(super) fn id(&self) -> u32 {
        match *self {}
    }

    pub(super) fn attach(&self, _: u32) -> Result<(), PortError> {
        match *self {}
    }

    pub(super) fn detach(&self) -> Result<(), PortError> {
        match *self {}
    }

    pub(super) fn ask(&mut self, _: &ControlWire) -> Result<ControlWire, PortError> {
        match *self {}
    }

    pub(super) fn send(&mut self, _: &PacketWire) -> Result<(), PortError> {
        match *self {}
    }

    pub(super) fn wait_for(
        &mut self,
        _: impl Fn(&PacketWire) -> bool,
    ) -> Result<PacketWire, PortError> {
        match *self {}
    }

    pub(super) fn receive(&mut self, _: Option<Instant>) -> Result<Option<PacketWire>, PortError> {
        match *self {}
    }
}
