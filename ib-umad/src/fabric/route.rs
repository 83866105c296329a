//! The way that packets take from one LID to another.

use std::fmt;

use ib_mad_types::Lid;
use ib_mad_types::smp::{LinearForwardingTable, PortState, SwitchInfo};

use super::batch::is_local;
use super::{Fabric, Link, Node, NodePort};
use crate::{Client, Error};

/// The links that a packet crosses, and what becomes of it. From [`Fabric::trace`].
#[derive(Debug)]
pub struct Route<'a> {
    hops: Vec<Link<'a>>,
    end: RouteEnd<'a>,
}

/// Where a [`Route`] ends. It prints as a sentence.
#[derive(Debug)]
#[non_exhaustive]
pub enum RouteEnd<'a> {
    /// The packet reaches the port that has the LID.
    #[non_exhaustive]
    Arrived {
        /// That port.
        port: NodePort<'a>,
    },
    /// No port of the fabric has the LID to start from.
    #[non_exhaustive]
    UnknownSource {
        /// That LID.
        lid: Lid,
    },
    /// A switch has no route for the LID, and drops the packet.
    #[non_exhaustive]
    NoRoute {
        /// The switch.
        switch: Node<'a>,
    },
    /// A switch's table names a port that it does not have.
    #[non_exhaustive]
    NoSuchPort {
        /// The switch.
        switch: Node<'a>,
        /// The number in its table.
        number: u8,
    },
    /// The packet is to leave by a port whose link is down, not active or not known.
    #[non_exhaustive]
    DeadLink {
        /// That port.
        port: NodePort<'a>,
    },
    /// The packet is delivered to a port that does not have the LID.
    #[non_exhaustive]
    WrongPort {
        /// That port.
        port: NodePort<'a>,
    },
    /// The packet comes back to a switch, and would go round for ever.
    #[non_exhaustive]
    Loop {
        /// The switch.
        switch: Node<'a>,
    },
    /// A switch's table could not be read.
    #[non_exhaustive]
    Unread {
        /// The switch.
        switch: Node<'a>,
        /// What came of asking.
        error: Box<Error>,
    },
}

impl<'a> Route<'a> {
    /// The links in order, each with the port that the packet leaves by as its first end.
    pub fn hops(&self) -> &[Link<'a>] {
        &self.hops
    }

    /// What happens after the last hop.
    pub const fn end(&self) -> &RouteEnd<'a> {
        &self.end
    }

    /// Whether the packet gets there.
    pub const fn arrives(&self) -> bool {
        matches!(self.end, RouteEnd::Arrived { .. })
    }
}

impl Fabric {
    /// Follows a packet for the unicast LID `to` from the port that has `from`.
    ///
    /// Links and LIDs are as they were discovered. Each switch's linear forwarding table is read as it
    /// is, by a directed route, so broken routing does not hide itself. Adaptive routing may send a
    /// real packet another way.
    ///
    /// # Errors
    ///
    /// If the local port fails. A route that does not arrive [says why](Route::end).
    pub fn trace(&self, client: &mut Client, from: Lid, to: Lid) -> Result<Route<'_>, Error> {
        let mut hops = Vec::new();
        let end = match self.port_by_lid(from) {
            Some(start) => follow(client, start, to, &mut hops)?,
            None => RouteEnd::UnknownSource { lid: from },
        };
        Ok(Route { hops, end })
    }
}

fn follow<'a>(
    client: &mut Client,
    mut here: NodePort<'a>,
    to: Lid,
    hops: &mut Vec<Link<'a>>,
) -> Result<RouteEnd<'a>, Error> {
    loop {
        let node = here.node();
        if here.has_lid(to) && (hops.is_empty() || !node.is_switch()) {
            return Ok(RouteEnd::Arrived { port: here });
        }
        let exit = if !node.is_switch() {
            if !hops.is_empty() {
                return Ok(RouteEnd::WrongPort { port: here });
            }
            here
        } else if hops.iter().any(|hop| hop.ends[0].node() == node) {
            return Ok(RouteEnd::Loop { switch: node });
        } else {
            let number = match table_entry(client, node, to) {
                Ok(Some(number)) => number,
                Ok(None) => return Ok(RouteEnd::NoRoute { switch: node }),
                Err(error) if is_local(&error) => return Err(error),
                Err(error) => {
                    return Ok(RouteEnd::Unread {
                        switch: node,
                        error: Box::new(error),
                    });
                }
            };
            match node.port(number) {
                Some(port) if number != 0 => port,
                Some(port) if port.has_lid(to) => return Ok(RouteEnd::Arrived { port }),
                Some(port) => return Ok(RouteEnd::WrongPort { port }),
                None => {
                    return Ok(RouteEnd::NoSuchPort {
                        switch: node,
                        number,
                    });
                }
            }
        };
        let is_active = matches!(
            exit.state(),
            Some(PortState::ACTIVE | PortState::ACTIVE_DEFER)
        );
        let Some(link) = exit.link().filter(|_| is_active) else {
            return Ok(RouteEnd::DeadLink { port: exit });
        };
        hops.push(link);
        here = link.ends[1];
    }
}

/// The port by which a switch forwards `lid`.
fn table_entry(client: &mut Client, switch: Node, lid: Lid) -> Result<Option<u8>, Error> {
    let Some((block, index)) = LinearForwardingTable::locate(lid) else {
        return Ok(None);
    };
    let path = switch.path();
    // Entries above the top may hold anything, and the switch ignores them.
    if lid > client.get::<SwitchInfo>(path, ())?.linear_fdb_top() {
        return Ok(None);
    }
    let table = client.get::<LinearForwardingTable>(path, block)?;
    let port = table.port_block().get(index);
    Ok(port.filter(|&port| port != LinearForwardingTable::NO_ROUTE))
}

impl fmt::Display for RouteEnd<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Arrived { port } => format!("the packet arrives at {port}"),
            Self::UnknownSource { lid } => format!("no port that was discovered has LID {lid}"),
            Self::NoRoute { switch } => format!("{switch} has no route for the LID"),
            Self::NoSuchPort { switch, number } => {
                format!("{switch} routes the LID to port {number}, which it does not have")
            }
            Self::DeadLink { port } => {
                format!("the route leaves by {port}, which has no active link")
            }
            Self::WrongPort { port } => format!("the route ends at {port}, which has another LID"),
            Self::Loop { switch } => format!("the route loops back to {switch}"),
            Self::Unread { switch, error } => format!("the table of {switch} is unknown: {error}"),
        })
    }
}
