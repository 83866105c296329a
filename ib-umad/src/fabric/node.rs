//! A node and its ports, as views of a fabric.

use std::{fmt, iter, ptr};

use ib_mad_types::ib_layout::Text;
use ib_mad_types::smp::{DirectedPath, NodeInfoWire, NodeType, PortInfoWire, PortState};
use ib_mad_types::{Gid, Guid, Lid};

use super::model::{NodeRecord, PortId, PortRecord};
use super::{Fabric, Link};

/// A switch, adapter or router. It prints as its GUID and its quoted description.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) fabric: &'a Fabric,
    pub(super) index: u32,
}

impl<'a> Node<'a> {
    /// Its node GUID.
    pub fn guid(self) -> Guid {
        self.info().node_guid()
    }

    /// What kind of device it is.
    pub fn node_type(self) -> NodeType {
        self.info().node_type()
    }

    /// Whether it forwards packets inside the subnet.
    pub fn is_switch(self) -> bool {
        self.node_type() == NodeType::SWITCH
    }

    /// Its name, which is empty if it could not be read. The node chooses the bytes: printing escapes
    /// them for a terminal, and any other format needs its own escapes.
    pub fn description(self) -> Text<'a> {
        self.record().description.text()
    }

    /// Its NodeInfo, as read through [`path`](Self::path).
    pub fn info(self) -> &'a NodeInfoWire {
        &self.record().info
    }

    /// The directed route by which it was found.
    pub fn path(self) -> DirectedPath {
        let parent = |id: &PortId| self.fabric.node(id.node).record().parent;
        let mut hops = [0; DirectedPath::MAX_HOPS];
        let mut start = hops.len();
        for exit in iter::successors(self.record().parent, parent) {
            start -= 1;
            hops[start] = exit.number;
        }
        DirectedPath::from_hops(&hops[start..]).expect("the array holds no more than a path")
    }

    /// A switch's LID, or that of the first port of another node to have one.
    pub fn lid(self) -> Option<Lid> {
        self.end_ports().find_map(NodePort::lid)
    }

    /// Its physical ports, from 1, with or without a link.
    pub fn ports(self) -> impl Iterator<Item = NodePort<'a>> + Clone {
        (1..=self.info().num_ports()).map(move |number| self.port_at(number))
    }

    /// The port of this number. Only a switch has port 0.
    pub fn port(self, number: u8) -> Option<NodePort<'a>> {
        let first = u8::from(!self.is_switch());
        (first..=self.info().num_ports())
            .contains(&number)
            .then(|| self.port_at(number))
    }

    /// The ports that can have addresses of their own, as an SA lists them: port 0 of a switch, and
    /// every port of any other node.
    pub fn end_ports(self) -> impl Iterator<Item = NodePort<'a>> + Clone {
        let numbers = match self.is_switch() {
            true => 0..=0,
            false => 1..=self.info().num_ports(),
        };
        numbers.map(move |number| self.port_at(number))
    }

    pub(super) const fn port_at(self, number: u8) -> NodePort<'a> {
        let node = self.index;
        self.fabric.port(PortId { node, number })
    }

    pub(super) fn record(self) -> &'a NodeRecord {
        &self.fabric.nodes[self.index as usize]
    }
}

/// A port of a [`Node`]. It prints as the node and `[number]`.
#[derive(Clone, Copy)]
pub struct NodePort<'a> {
    pub(super) fabric: &'a Fabric,
    pub(super) id: PortId,
}

impl<'a> NodePort<'a> {
    /// The node that it belongs to.
    pub const fn node(self) -> Node<'a> {
        self.fabric.node(self.id.node)
    }

    /// Its number on that node.
    pub const fn number(self) -> u8 {
        self.id.number
    }

    /// Its port GUID, which all ports of a switch share. `None` for an adapter's port that was not reached.
    pub fn guid(self) -> Option<Guid> {
        self.end_port().record().guid
    }

    /// Its first GID, which all ports of a switch share: the prefix that it has been given, and its GUID.
    pub fn gid(self) -> Option<Gid> {
        Some(Gid::new(self.end_port().info()?.gid_prefix(), self.guid()?))
    }

    /// Its base LID, which all ports of a switch share. `None` until a subnet manager gives it one.
    pub fn lid(self) -> Option<Lid> {
        let lid = self.end_port().info()?.lid();
        lid.is_unicast().then_some(lid)
    }

    /// How many low bits of a LID it ignores, so that it answers to 2 to this power LIDs.
    pub fn lmc(self) -> u8 {
        self.end_port().info().map_or(0, |info| info.lmc())
    }

    /// Its PortInfo. `None` if it did not answer, or is an adapter's port that was not reached.
    pub fn info(self) -> Option<&'a PortInfoWire> {
        self.record().info.as_ref()
    }

    /// The port at the other end of its cable.
    pub fn peer(self) -> Option<Self> {
        self.record().peer.map(|id| self.fabric.port(id))
    }

    /// Its link, with this port as the first end.
    pub fn link(self) -> Option<Link<'a>> {
        self.peer().map(|peer| Link { ends: [self, peer] })
    }

    /// A directed route to its node, which on an adapter comes in by this port if it has a link.
    pub fn path(self) -> DirectedPath {
        let is_entered = !self.node().is_switch() && !self.record().is_near_end;
        let through_peer = self.peer().filter(|_| is_entered).and_then(Self::beyond);
        through_peer.unwrap_or_else(|| self.node().path())
    }

    /// The route out of this port, unless it would be too long.
    pub(super) fn beyond(self) -> Option<DirectedPath> {
        self.node().path().extended(self.number()).ok()
    }

    pub(super) fn has_lid(self, lid: Lid) -> bool {
        let is_in_range = |base: Lid| (base.0 ^ lid.0) >> self.lmc() == 0;
        lid.is_unicast() && self.lid().is_some_and(is_in_range)
    }

    pub(super) fn state(self) -> Option<PortState> {
        self.info().map(|info| info.port_state())
    }

    /// The port that holds this one's addresses and capabilities.
    pub(super) fn end_port(self) -> Self {
        match self.node().is_switch() {
            true => self.node().port_at(0),
            false => self,
        }
    }

    pub(super) fn record(self) -> &'a PortRecord {
        &self.node().record().ports[usize::from(self.id.number)]
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.fabric, other.fabric) && self.index == other.index
    }
}

impl Eq for Node<'_> {}

impl PartialEq for NodePort<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node() == other.node() && self.number() == other.number()
    }
}

impl Eq for NodePort<'_> {}

impl fmt::Display for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {:?}", self.guid(), self.description()))
    }
}

impl fmt::Display for NodePort<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}[{}]", self.node(), self.number()))
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Node({self})")
    }
}

impl fmt::Debug for NodePort<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "NodePort({self})")
    }
}
