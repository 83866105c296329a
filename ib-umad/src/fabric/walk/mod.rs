//! The walk by directed routes: what to ask next, and what each reply means.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::mem;

use ib_mad_types::class::{Class, Subn};
use ib_mad_types::smp::{
    DirectedPath, LaneSpeed, NodeDescription, NodeInfo, NodeInfoWire, NodeType, PortInfo,
    PortInfoWire, PortState,
};
use ib_mad_types::vendor::{MlnxExtendedPortInfo, MlnxLinkSpeed};
use ib_mad_types::{Lid, Oui};

use super::batch::{Batch, attribute, is_refusal};
use super::model::{NodeRecord, PortId, PortRecord};
use super::{Discovery, Fabric, Node, NodePort, Problem, Progress};
use crate::{Client, Error, Response, Ticket};

const MAX_NODES: usize = Lid::LAST_UNICAST.0 as usize;

/// Bull sells Mellanox's chips under its own OUI.
const FDR10_VENDORS: [Oui; 2] = [Oui::MELLANOX, Oui(0x11_9f)];

pub(super) struct Walk<'a> {
    options: Discovery<'a>,
    fabric: Fabric,
    progress: Progress,
    /// What replies have led to. It goes first, so it stays short.
    follow_ups: VecDeque<(Task, DirectedPath)>,
    /// The switch port that was last taken up. Nodes are in the order found, so this walks breadth first.
    frontier: PortId,
    /// The ports that are up at the end of the longest path.
    too_far: Vec<PortId>,
    is_full: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Task {
    Description(u32),
    Port(PortId),
    /// PortInfo by way of the port's own link, out and back.
    RoundTrip(PortId),
    /// NodeInfo of whatever is behind a port.
    Probe(PortId),
    /// A probe again, after something contradicted its answer.
    Reprobe {
        near: PortId,
        far: PortId,
        /// The node, of either end, that the one at `rival` also claims to be.
        claimed: u32,
        rival: DirectedPath,
    },
    /// PortInfo of a port that was down, after a probe along `rival` came in by it.
    Reread {
        port: PortId,
        rival: DirectedPath,
    },
    Fdr10(PortId),
}

impl<'a> Walk<'a> {
    fn new(options: Discovery<'a>) -> Self {
        Self {
            options,
            fabric: Fabric::empty(),
            progress: Progress::default(),
            follow_ups: VecDeque::new(),
            frontier: PortId { node: 0, number: 0 },
            too_far: Vec::new(),
            is_full: false,
        }
    }

    pub(super) fn discover(options: Discovery<'a>, client: &mut Client) -> Result<Fabric, Error> {
        let mut walk = Self::new(options);
        walk.start(client.get::<NodeInfo>(DirectedPath::LOCAL, ())?);
        walk.run(client)?;

        // Whether a port shows QDR depends on capabilities that may have come after it.
        let ports = walk.fabric.nodes().flat_map(Node::ports);
        let ports: Vec<_> = ports.filter(may_run_fdr10).map(|port| port.id).collect();
        for some in ports.chunks(1024) {
            some.iter().for_each(|&id| walk.ask_at(id, Task::Fdr10(id)));
            walk.run(client)?;
        }

        for id in mem::take(&mut walk.too_far) {
            let port = walk.fabric.port(id);
            if port.peer().is_none() {
                let (path, port) = (port.path(), id.number);
                walk.report(Problem::TooFar { path, port });
            }
        }
        walk.fabric.index_ports();
        Ok(walk.fabric)
    }

    fn start(&mut self, info: NodeInfoWire) {
        let (path, number) = (DirectedPath::LOCAL, info.local_port_num());
        self.progress.requests += 1;
        self.add_node(info, None, path);
        let node = self.fabric.local_node();
        if node.port(number).is_none() {
            self.report(Problem::NoSuchPort { path, port: number });
        } else if !node.is_switch() {
            self.enter_adapter(PortId { node: 0, number }, &info, path);
        }
    }

    fn add_node(&mut self, info: NodeInfoWire, parent: Option<PortId>, path: DirectedPath) -> u32 {
        let node = self.fabric.nodes.len() as u32;
        self.fabric.by_node_guid.insert(info.node_guid(), node);
        self.fabric.nodes.push(NodeRecord {
            info,
            description: Default::default(),
            parent,
            ports: vec![PortRecord::default(); usize::from(info.num_ports()) + 1].into(),
        });
        self.follow_ups.push_back((Task::Description(node), path));
        if info.node_type() == NodeType::SWITCH {
            let id = PortId { node, number: 0 };
            self.fabric.port_mut(id).guid = Some(info.port_guid());
            self.follow_ups.push_back((Task::Port(id), path));
        }
        node
    }

    /// An adapter does not forward, so each of its ports is read on the route that came in by it.
    fn enter_adapter(&mut self, id: PortId, info: &NodeInfoWire, path: DirectedPath) {
        self.fabric.port_mut(id).guid = Some(info.port_guid());
        self.follow_ups.push_back((Task::Port(id), path));
    }

    fn next_switch_port(&mut self) -> Option<PortId> {
        while (self.frontier.node as usize) < self.fabric.nodes.len() {
            let node = self.fabric.node(self.frontier.node);
            if node.is_switch() && self.frontier.number < node.info().num_ports() {
                self.frontier.number += 1;
                return Some(self.frontier);
            }
            let node = self.frontier.node + 1;
            self.frontier = PortId { node, number: 0 };
        }
        None
    }

    fn on_port(&mut self, id: PortId, path: DirectedPath, info: PortInfoWire) {
        self.fabric.port_mut(id).info = Some(info);
        let port = self.fabric.port(id);
        let (node, is_down) = (port.node(), info.port_state() == PortState::DOWN);
        let entry = match node.is_switch() {
            true => node.info().local_port_num(),
            false => id.number,
        };
        let is_local = path.hops().is_empty();
        if !is_local && (info.local_port_num() != entry || id.number == entry && is_down) {
            // The route leads somewhere else, so this may be another node's port.
            self.fabric.port_mut(id).info = None;
            return self.report(Problem::Changed { path });
        }
        if id.number == 0 || id.number == entry && !is_local {
            return;
        }
        match (is_down, port.beyond()) {
            (true, _) => self.dispute(id, path),
            (false, Some(beyond)) => self.follow_ups.push_back((Task::Probe(id), beyond)),
            (false, None) => self.too_far.push(id),
        }
    }

    /// `info` is of the node behind `near`, at the end of `path`.
    fn on_probe(&mut self, near: PortId, path: DirectedPath, info: &NodeInfoWire) {
        let (guid, number) = (info.node_guid(), info.local_port_num());
        if !(1..=info.num_ports()).contains(&number) {
            return self.report(Problem::NoSuchPort { path, port: number });
        }
        let port = self.fabric.port(near);
        if let Some(peer) = port.peer() {
            if is_answer_of(peer, info) {
                return;
            }
            self.dispute(near, port.path());
        }

        let node = match self.fabric.by_node_guid.get(&guid) {
            Some(&node) => node,
            None if self.fabric.nodes.len() < MAX_NODES => self.add_node(*info, Some(near), path),
            None if mem::replace(&mut self.is_full, true) => return,
            None => return self.report(Problem::TooManyNodes { path }),
        };
        let known = self.fabric.node(node);
        if !is_same_device(known, info) {
            let paths = [known.path(), path];
            return self.report(Problem::DuplicateGuid { guid, paths });
        }
        let far = known.port_at(number);
        if let Some(peer) = far.peer() {
            let [near, far] = match far.record().is_near_end {
                true => [far.id, peer.id],
                false => [peer.id, far.id],
            };
            return self.reprobe(near, far, node, path);
        }
        if far.state() == Some(PortState::DOWN) {
            let (port, rival) = (far.id, path);
            return self.ask_at(port, Task::Reread { port, rival });
        }

        let (far, is_unread_adapter) = (far.id, !known.is_switch() && far.guid().is_none());
        self.fabric.port_mut(far).peer = Some(near);
        let record = self.fabric.port_mut(near);
        (record.peer, record.is_near_end) = (Some(far), true);
        self.progress.links += 1;
        if is_unread_adapter {
            self.enter_adapter(far, info, path);
        }
    }

    /// Takes away a link that was found from its other end, if there is one, since the port itself,
    /// asked along `path`, has told otherwise.
    fn dispute(&mut self, far: PortId, path: DirectedPath) {
        let Some(near) = self.fabric.port_mut(far).peer.take() else {
            return;
        };
        let record = self.fabric.port_mut(near);
        (record.peer, record.is_near_end) = (None, false);
        self.progress.links -= 1;
        self.reprobe(near, far, far.node, path);
    }

    /// Asks again who is behind `near`, since `rival` leads to a node that is also `claimed`.
    fn reprobe(&mut self, near: PortId, far: PortId, claimed: u32, rival: DirectedPath) {
        let task = Task::Reprobe {
            near,
            far,
            claimed,
            rival,
        };
        let path = self.fabric.port(near).beyond();
        self.follow_ups.extend(path.map(|path| (task, path)));
    }

    /// The verdict on a contradiction, once the earlier reply, from `path`, has been asked for again.
    fn settle(&mut self, still_holds: bool, node: u32, path: DirectedPath, rival: DirectedPath) {
        let (guid, paths) = (self.fabric.node(node).guid(), [path, rival]);
        self.report(match still_holds {
            true => Problem::DuplicateGuid { guid, paths },
            false => Problem::Changed { path },
        });
    }

    fn ask_at(&mut self, id: PortId, task: Task) {
        let path = self.fabric.port(id).path();
        self.follow_ups.push_back((task, path));
    }

    fn report_unread(&mut self, node: u32, port: Option<u8>, path: DirectedPath, error: Error) {
        let guid = self.fabric.node(node).guid();
        self.report(Problem::Unread {
            guid,
            path,
            port,
            error,
        });
    }

    fn report(&mut self, problem: Problem) {
        self.fabric.problems.push(problem);
    }
}

impl Batch for Walk<'_> {
    type Task = (Task, DirectedPath);

    fn next_task(&mut self) -> Option<Self::Task> {
        if let Some(task) = self.follow_ups.pop_front() {
            return Some(task);
        }
        let id = self.next_switch_port()?;
        let port = self.fabric.port(id);
        let (path, parent) = (port.path(), port.node().record().parent);
        let closes_loop = |peer: &PortId| Some(*peer) != parent && !self.options.probe_both_ends;
        let round_trip = (port.record().peer.filter(closes_loop))
            .and_then(|peer| path.extended(id.number).ok()?.extended(peer.number).ok());
        Some(round_trip.map_or((Task::Port(id), path), |path| (Task::RoundTrip(id), path)))
    }

    fn submit(&self, &(task, path): &Self::Task, client: &mut Client) -> Result<Ticket, Error> {
        match task {
            Task::Description(_) => client.submit_for_call(path, Subn::get::<NodeDescription>()),
            Task::Probe(_) | Task::Reprobe { .. } => {
                client.submit_for_call(path, Subn::get::<NodeInfo>())
            }
            Task::Port(port) | Task::RoundTrip(port) | Task::Reread { port, .. } => {
                client.submit_for_call(path, Subn::get::<PortInfo>().with_modifier(port.number))
            }
            Task::Fdr10(port) => {
                let request = Subn::get::<MlnxExtendedPortInfo>().with_modifier(port.number);
                client.submit_for_call(path, request)
            }
        }
    }

    fn finish(&mut self, (task, path): Self::Task, result: Result<Response, Error>) {
        match task {
            Task::Description(node) => match attribute::<NodeDescription>(result) {
                Ok(text) => self.fabric.nodes[node as usize].description = text,
                Err(error) => self.report_unread(node, None, path, error),
            },
            Task::Port(id) => match attribute::<PortInfo>(result) {
                Ok(info) => self.on_port(id, path, info),
                Err(error) => self.report_unread(id.node, Some(id.number), path, error),
            },
            Task::RoundTrip(id) => match attribute::<PortInfo>(result) {
                Ok(info) if info.local_port_num() == id.number => {
                    self.fabric.port_mut(id).info = Some(info);
                }
                _ => self.ask_at(id, Task::Port(id)),
            },
            Task::Probe(near) => match attribute::<NodeInfo>(result) {
                Ok(info) => self.on_probe(near, path, &info),
                Err(error) => self.report(Problem::Unreachable { path, error }),
            },
            Task::Reprobe {
                near,
                far,
                claimed,
                rival,
            } => {
                let answer = attribute::<NodeInfo>(result);
                let holds = answer.is_ok_and(|info| is_answer_of(self.fabric.port(far), &info));
                let first = match far.node == claimed {
                    true => path,
                    false => self.fabric.port(near).path(),
                };
                self.settle(holds, claimed, first, rival);
            }
            Task::Reread { port, rival } => {
                let answer = attribute::<PortInfo>(result);
                let holds = answer.is_ok_and(|info| info.port_state() == PortState::DOWN);
                self.settle(holds, port.node, path, rival);
            }
            Task::Fdr10(id) => match attribute::<MlnxExtendedPortInfo>(result) {
                Ok(info) => {
                    let port = self.fabric.port_mut(id);
                    port.supports_fdr10 =
                        info.link_speed_supported().contains(MlnxLinkSpeed::FDR10);
                    port.runs_fdr10 = info.link_speed_active().contains(MlnxLinkSpeed::FDR10);
                }
                // Devices from before FDR10 refuse the attribute.
                Err(error) if is_refusal(&error) => {}
                Err(error) => self.report_unread(id.node, Some(id.number), path, error),
            },
        }
        self.progress.requests += 1;
        self.progress.nodes = self.fabric.nodes.len();
        self.progress.problems = self.fabric.problems.len();
        if let Some(report) = &mut self.options.on_progress {
            report(self.progress);
        }
    }
}

/// Whether `info` is what a request that came in by `port` would get.
fn is_answer_of(port: NodePort, info: &NodeInfoWire) -> bool {
    port.node().guid() == info.node_guid() && port.number() == info.local_port_num()
}

/// Whether `info`, which has the node's GUID, agrees with what else is known of it.
fn is_same_device(node: Node, info: &NodeInfoWire) -> bool {
    let traits = |info: &NodeInfoWire| (info.node_type(), info.num_ports(), info.device_id());
    let guid = || node.port_at(info.local_port_num()).guid();
    traits(node.info()) == traits(info) && guid().is_none_or(|guid| guid == info.port_guid())
}

fn may_run_fdr10(port: &NodePort) -> bool {
    FDR10_VENDORS.contains(&port.node().info().vendor_id())
        && (port.active()).is_some_and(|link| link.speed() == LaneSpeed::Qdr)
}
