//! Talk to an InfiniBand or RoCE fabric with the types of [`ib_mad_types`].
//!
//! ```no_run
//! use ib_umad::Client;
//! use ib_umad::ib_mad_types::{Lid, smp::PortInfo};
//!
//! let mut client = Client::open_default()?;
//! let info = client.get::<PortInfo>(Lid(4), 3)?; // retried, and its status checked
//! println!("{}", info.port_state());
//! # Ok::<(), ib_umad::Error>(())
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | [`port`] | Bytes and addresses, in and out: Linux's device, the simulator ibsim, or a port of your own |
//! | [`client`] | Requests with their replies, many at once, through loss, Busy and Redirect |
//! | [`server`] | Requests from others, and their replies |
//! | [`fabric`] | Nodes, ports and links by discovery, the counters of them all, and routes |
//!
//! No C library is linked. With `IBSIM_SOCKNAME` set, `open_default` reaches ibsim, so a program runs with no
//! hardware. The feature `nvidia` adds NVIDIA's attributes, and `Client::get_register` for its registers.
//!
//! Nothing here has met hardware. It is tested against ibsim with OpenSM, and against Linux with Soft-RoCE, which
//! has no LIDs and no SMPs.
#![deny(unsafe_code)]

pub mod client;
mod error;
pub mod fabric;
pub mod port;
pub mod server;

pub use client::{Client, Response, Target, Ticket};
pub use error::Error;
pub use ib_mad_types;
pub use server::Server;
