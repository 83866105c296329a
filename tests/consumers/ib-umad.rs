//! A program that depends on `ib-umad` alone, and asks a port of its own making.

use std::error::Error;
use std::time::Duration;

use ib_umad::Client;
use ib_umad::ib_mad_types::class::ClassId;
use ib_umad::ib_mad_types::common::Method;
use ib_umad::ib_mad_types::smp::{NodeInfo, NodeInfoWire, PortState};
use ib_umad::ib_mad_types::{Guid, Lid, MadError, MadView, Reply};
use ib_umad::port::{Address, Arrival, LocalPort, Port, PortError, Received};

/// A fabric in which each node's GUID is its LID.
struct Fabric(Vec<(Address, Reply)>);

fn answer(to: &Address, request: &[u8]) -> Result<Reply, MadError> {
    let node = NodeInfoWire::default().with_node_guid(Guid(to.lid.0.into()));
    MadView::parse(request)?.reply()?.with_attribute(&node)
}

impl Port for Fabric {
    fn local(&mut self) -> Result<LocalPort, PortError> {
        let mut local = LocalPort::default();
        (local.state, local.lid, local.sm_lid) = (PortState::ACTIVE, Lid(1), Lid(1));
        Ok(local)
    }

    fn register(&mut self, _: ClassId, _: u8, _: &[Method]) -> Result<(), PortError> {
        Ok(())
    }

    fn send(&mut self, to: &Address, request: &[u8], _: Option<Duration>) -> Result<(), PortError> {
        let reply = answer(to, request).map_err(std::io::Error::other)?;
        self.0.push((*to, reply));
        Ok(())
    }

    fn receive(
        &mut self,
        message: &mut Vec<u8>,
        _: Option<Duration>,
    ) -> Result<Option<Received>, PortError> {
        Ok(self.0.pop().map(|(from, reply)| {
            *message = reply.as_bytes().to_vec();
            Received::new(from, Arrival::Whole)
        }))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let node = Client::new(Fabric(Vec::new())).get::<NodeInfo>(Lid(4), ())?;
    assert_eq!(node.node_guid(), Guid(4));
    Ok(())
}
