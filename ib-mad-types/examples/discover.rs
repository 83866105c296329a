//! Walks a fabric by directed routes, which need no subnet manager, and prints its nodes and links.
//!
//! ```text
//! $ cargo run --example discover
//! node 0x0002c90300a1b200 Channel Adapter "head mlx5_0"
//! node 0xb8599f0300d51000 Switch "leaf1 HDR 40-port"
//! link 0x0002c90300a1b200[1] 0xb8599f0300d51000[1] 4xEDR, 100 Gb/s
//! ```

mod umad;

use std::collections::{HashSet, VecDeque};
use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ib_mad_types::class::{Class, Subn};
use ib_mad_types::smp::{
    ActiveLink, DirectedPath, LaneSpeed, NodeDescription, NodeInfo, NodeInfoWire, NodeType,
    PortInfo, PortInfoWire, PortState,
};
use ib_mad_types::vendor::MlnxExtendedPortInfo;
use ib_mad_types::{Attribute, Guid, Oui, Request};

/// Prints the nodes and links of an InfiniBand fabric. It needs no subnet manager.
#[derive(Parser)]
#[command(name = "discover")]
struct Arguments {
    #[command(flatten)]
    local: umad::Options,
}

fn main() -> Result<()> {
    let mut walk = Walk {
        port: umad::Port::open(Arguments::parse().local)?,
        nodes: HashSet::new(),
        link_ends: HashSet::new(),
        exits: VecDeque::new(),
    };
    walk.visit(DirectedPath::LOCAL)
        .context("cannot read the local node")?;

    let mut failures = 0;
    while let Some((node, exit)) = walk.exits.pop_front() {
        match walk.follow(&node, exit) {
            Ok(()) => {}
            // Trouble here, such as a closed pipe, will not pass. Trouble at one node will.
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => {
                eprintln!("{},{exit}: {error:#}", node.path);
                failures += 1;
            }
        }
    }
    ensure!(
        failures == 0,
        "the list may be incomplete: {failures} of the ports could not be followed"
    );
    Ok(())
}

#[derive(Clone, Copy)]
struct Node {
    path: DirectedPath,
    info: NodeInfoWire,
}

struct Walk {
    port: umad::Port,
    nodes: HashSet<Guid>,
    /// The far ends of the links printed so far.
    link_ends: HashSet<(Guid, u8)>,
    /// The ports still to look behind, nearest first, which keeps the paths short.
    exits: VecDeque<(Node, u8)>,
}

impl Walk {
    /// Asks who is at the end of `path`. A new node is printed, and its ports are queued.
    fn visit(&mut self, path: DirectedPath) -> Result<NodeInfoWire> {
        let info = self.ask(&path, Subn::get::<NodeInfo>())?;
        let guid = info.node_guid();
        if self.nodes.contains(&guid) {
            return Ok(info);
        }
        let description = self.ask(&path, Subn::get::<NodeDescription>())?;
        writeln!(
            io::stdout(),
            "node {guid} {} {:?}",
            info.node_type(),
            description.text()
        )?;
        self.nodes.insert(guid);

        // Only switches forward. An adapter sends its own SMPs, and only from the port in use.
        let node = Node { path, info };
        if info.node_type() == NodeType::SWITCH {
            self.exits
                .extend((1..=info.num_ports()).map(|exit| (node, exit)));
        } else if path == DirectedPath::LOCAL {
            self.exits.push_back((node, info.local_port_num()));
        }
        Ok(info)
    }

    /// Prints the link at port `exit` of `node`, if there is a new one, and visits its far end.
    fn follow(&mut self, node: &Node, exit: u8) -> Result<()> {
        let guid = node.info.node_guid();
        if self.link_ends.contains(&(guid, exit)) {
            return Ok(());
        }
        let port_info = self.port_info(node, exit)?;
        if port_info.port_state() == PortState::DOWN {
            return Ok(());
        }
        let peer = self.visit(node.path.extended(exit)?)?;
        let (peer, entry) = (peer.node_guid(), peer.local_port_num());
        self.link_ends.insert((peer, entry));

        let speed = match self.active_link(node, exit, &port_info)? {
            Some(link) => format!("{link}, {} Gb/s", link.data_gbps()),
            None => "of unknown speed".to_owned(),
        };
        Ok(writeln!(
            io::stdout(),
            "link {guid}[{exit}] {peer}[{entry}] {speed}"
        )?)
    }

    fn active_link(
        &mut self,
        node: &Node,
        port: u8,
        info: &PortInfoWire,
    ) -> Result<Option<ActiveLink>> {
        let capabilities = match node.info.node_type() {
            NodeType::SWITCH => self.port_info(node, 0)?,
            _ => *info,
        };
        // FDR10 passes for QDR in PortInfo. Devices too old to have it refuse this attribute.
        let is_qdr = info
            .active_link(&capabilities, None)
            .is_some_and(|link| link.speed() == LaneSpeed::Qdr);
        let mlnx = if is_qdr && node.info.vendor_id() == Oui::MELLANOX {
            self.ask(
                &node.path,
                Subn::get::<MlnxExtendedPortInfo>().with_modifier(port),
            )
            .ok()
        } else {
            None
        };
        Ok(info.active_link(&capabilities, mlnx.as_ref()))
    }

    fn port_info(&mut self, node: &Node, port: u8) -> Result<PortInfoWire> {
        self.ask(&node.path, Subn::get::<PortInfo>().with_modifier(port))
    }

    fn ask<A: Attribute>(
        &mut self,
        path: &DirectedPath,
        request: Request<Subn, A>,
    ) -> Result<A::Wire> {
        self.port.ask(path.first_lid(), request.directed(path))
    }
}
