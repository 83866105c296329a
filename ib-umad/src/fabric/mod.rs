//! A whole subnet: its nodes, ports and links, the counters of them all, and the routes across it.
//!
//! ```no_run
//! use ib_umad::Client;
//! use ib_umad::fabric::{Counters, Fabric};
//! use ib_umad::ib_mad_types::Lid;
//!
//! let mut client = Client::open_default()?;
//! let fabric = Fabric::discover(&mut client)?;
//! for link in fabric.links().filter(|link| link.is_degraded()) {
//!     println!("slow: {link}");
//! }
//! for problem in fabric.problems() {
//!     eprintln!("{problem}");
//! }
//!
//! let mut counters = Counters::new(&fabric);
//! counters.sweep(&mut client)?;
//! println!("{}", fabric.trace(&mut client, Lid(1), Lid(9))?.end());
//! # Ok::<(), ib_umad::Error>(())
//! ```
//!
//! | To | See | Needs a subnet manager |
//! |---|---|---|
//! | Find nodes and links | [`Fabric::discover`], or [`Discovery`] for progress and options | no |
//! | Look one up | [`Fabric::node_by_guid`], [`Fabric::port_by_lid`], [`Fabric::nodes_named`] | for LIDs |
//! | Read every linked port's counters, once or at intervals | [`Counters`] | yes |
//! | Follow the forwarding tables | [`Fabric::trace`] | yes |
//!
//! Everything here only reads. Trouble at one node is part of the result, and only trouble with the
//! local port is an `Err`.

mod batch;
mod counters;
mod discovery;
mod link;
mod model;
mod node;
mod problem;
mod route;
mod walk;

pub use counters::{Counters, MonitoredPort, Unread};
pub use discovery::{Discovery, Progress};
pub use link::Link;
pub use model::Fabric;
pub use node::{Node, NodePort};
pub use problem::Problem;
pub use route::{Route, RouteEnd};
