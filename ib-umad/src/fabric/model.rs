//! What discovery stores, and the searches of it.

use std::collections::HashMap;
use std::fmt;

use ib_mad_types::smp::{NodeDescriptionWire, NodeInfoWire, PortInfoWire};
use ib_mad_types::{Guid, Lid};

use super::{Link, Node, NodePort, Problem};

/// The nodes, ports and links of a subnet, as [discovery](Self::discover) found them.
pub struct Fabric {
    /// In the order found, so the local node is first.
    pub(super) nodes: Vec<NodeRecord>,
    pub(super) by_node_guid: HashMap<Guid, u32>,
    /// The end ports, sorted by GUID.
    by_port_guid: Vec<(Guid, PortId)>,
    /// The end ports that have a LID, sorted by the first one that they answer to.
    by_lid: Vec<(Lid, PortId)>,
    pub(super) problems: Vec<Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PortId {
    pub(super) node: u32,
    pub(super) number: u8,
}

pub(super) struct NodeRecord {
    pub(super) info: NodeInfoWire,
    pub(super) description: NodeDescriptionWire,
    /// The port behind which it was found. A chain of these is its directed path.
    pub(super) parent: Option<PortId>,
    /// By number, from 0.
    pub(super) ports: Box<[PortRecord]>,
}

#[derive(Clone, Default)]
pub(super) struct PortRecord {
    /// Known once an SMP has come in by an end port.
    pub(super) guid: Option<Guid>,
    pub(super) info: Option<PortInfoWire>,
    pub(super) peer: Option<PortId>,
    /// Whether its link was found by looking out of this end.
    pub(super) is_near_end: bool,
    pub(super) supports_fdr10: bool,
    pub(super) runs_fdr10: bool,
}

impl Fabric {
    /// The node of the port that discovery started from.
    pub fn local_node(&self) -> Node<'_> {
        self.node(0)
    }

    /// Every node, in the order found: the local one, and then outward.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node<'_>> + Clone {
        (0..self.nodes.len() as u32).map(|index| self.node(index))
    }

    /// Every link, once.
    pub fn links(&self) -> impl Iterator<Item = Link<'_>> + Clone {
        let ports = self.nodes().flat_map(Node::ports);
        ports
            .filter(|port| port.record().is_near_end)
            .filter_map(NodePort::link)
    }

    /// What went wrong. If this is empty, everything that a directed route reaches was read.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The node that has this GUID, as its own or as a port's.
    pub fn node_by_guid(&self, guid: Guid) -> Option<Node<'_>> {
        match self.by_node_guid.get(&guid) {
            Some(&index) => Some(self.node(index)),
            None => self.port_by_guid(guid).map(NodePort::node),
        }
    }

    /// The port that has this GUID, which on a switch is port 0.
    pub fn port_by_guid(&self, guid: Guid) -> Option<NodePort<'_>> {
        let index = self.by_port_guid.partition_point(|entry| entry.0 < guid);
        let &(found, id) = self.by_port_guid.get(index)?;
        (found == guid).then(|| self.port(id))
    }

    /// The port that answers to this LID, as its base or by its LMC. On a switch that is port 0.
    pub fn port_by_lid(&self, lid: Lid) -> Option<NodePort<'_>> {
        self.ports_by_lid(lid).next()
    }

    /// The nodes whose description is `name`, or starts with it and a space: `node7` finds
    /// `node7 mlx5_0` and `node7 mlx5_1`. Letter case and spaces around either do not matter.
    pub fn nodes_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Node<'a>> + Clone {
        let name = name.trim().as_bytes();
        self.nodes().filter(move |node| {
            let text = node.description().as_bytes().trim_ascii();
            text.split_at_checked(name.len())
                .is_some_and(|(start, rest)| {
                    start.eq_ignore_ascii_case(name) && matches!(rest, [] | [b' ', ..])
                })
        })
    }

    /// More than one only where a LID is given twice.
    pub(super) fn ports_by_lid(&self, lid: Lid) -> impl Iterator<Item = NodePort<'_>> {
        // A range of LIDs starts at `lid` with as many low bits cleared as its LMC, which is at most 7.
        let clearable = (0..=7).filter(move |bits| *bits == 0 || lid.0 >> (bits - 1) & 1 == 1);
        let starts = clearable.map(move |bits| Lid(lid.0 >> bits << bits));
        let candidates = starts.flat_map(|start| {
            let index = self.by_lid.partition_point(|entry| entry.0 < start);
            let rest = self.by_lid[index..].iter();
            rest.take_while(move |entry| entry.0 == start)
        });
        candidates
            .map(|&(_, id)| self.port(id))
            .filter(move |port| port.has_lid(lid))
    }

    pub(super) fn empty() -> Self {
        Self {
            nodes: Vec::new(),
            by_node_guid: HashMap::new(),
            by_port_guid: Vec::new(),
            by_lid: Vec::new(),
            problems: Vec::new(),
        }
    }

    pub(super) const fn node(&self, index: u32) -> Node<'_> {
        Node {
            fabric: self,
            index,
        }
    }

    pub(super) const fn port(&self, id: PortId) -> NodePort<'_> {
        NodePort { fabric: self, id }
    }

    pub(super) fn port_mut(&mut self, id: PortId) -> &mut PortRecord {
        &mut self.nodes[id.node as usize].ports[usize::from(id.number)]
    }

    /// Makes the ports searchable, and reports the addresses that two of them have.
    pub(super) fn index_ports(&mut self) {
        let (mut by_guid, mut by_lid) = (Vec::new(), Vec::new());
        for port in self.nodes().flat_map(Node::end_ports) {
            by_guid.extend(port.guid().map(|guid| (guid, port.id)));
            let first = |lid: Lid| Lid(lid.0 >> port.lmc() << port.lmc());
            by_lid.extend(port.lid().map(|lid| (first(lid), port.id)));
        }
        by_guid.sort_unstable();
        by_lid.sort_unstable();
        (self.by_port_guid, self.by_lid) = (by_guid, by_lid);

        let mut problems = Vec::new();
        for port in self.nodes().flat_map(Node::end_ports) {
            let is_other = |other: &NodePort| *other != port;
            let paths = |other: NodePort| [other.path(), port.path()];
            if let Some(guid) = port.guid() {
                let twin = self.port_by_guid(guid).filter(is_other).map(paths);
                problems.extend(twin.map(|paths| Problem::DuplicateGuid { guid, paths }));
            }
            if let Some(lid) = port.lid() {
                let twin = self.ports_by_lid(lid).find(|other| {
                    // A pair with one base is reported from its second port only.
                    is_other(other) && (other.lid() != Some(lid) || other.id < port.id)
                });
                let twin = twin.map(paths);
                problems.extend(twin.map(|paths| Problem::DuplicateLid { lid, paths }));
            }
        }
        self.problems.append(&mut problems);
    }
}

impl fmt::Debug for Fabric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fabric")
            .field("nodes", &self.nodes().collect::<Vec<_>>())
            .field("links", &self.links().collect::<Vec<_>>())
            .field("problems", &self.problems)
            .finish()
    }
}
