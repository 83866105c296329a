//! Requests and their replies: the blocking [`Client`], and the [`Requester`] inside it, which does
//! no I/O and so runs under any event loop.
//!
//! ```no_run
//! use ib_umad::Client;
//! use ib_umad::ib_mad_types::sa::{NodeRecord, Query};
//! use ib_umad::ib_mad_types::smp::{NodeInfo, PortInfo};
//! use ib_umad::ib_mad_types::{Guid, Lid, pma::PortCounters};
//!
//! let mut client = Client::open_default()?;
//! let info = client.get::<PortInfo>(Lid(4), 3)?;
//! client.set(Lid(4), 3, &info.to_set())?;
//! let node = client.get::<NodeInfo>(Guid(0x0002_c903_00a1_b201), ())?;
//! let counters = client.get_many::<PortCounters>((1..=36).map(|port| (Lid(4), port)))?;
//! let nodes = client.table(&Query::<NodeRecord>::new())?;
//! # Ok::<(), ib_umad::Error>(())
//! ```
//!
//! # What happens to a request
//!
//! It waits its turn for a place in a window, one for SMPs and one for the other classes, and keeps
//! that place until it ends. [`Options`] has the limits.
//!
//! | Event | What follows |
//! |---|---|
//! | The target is a GUID or GID | The SA is asked for a path, whose LID, service level and P_Key are used |
//! | No reply in time, or the port reports none | It is sent again, and at last ends in [`Error::Timeout`](crate::Error::Timeout) |
//! | Busy | It is sent again after a pause that doubles. The last Busy is its reply |
//! | Redirect | It goes to the new address. One too many, or one that leads nowhere, is its reply |
//!
//! A request whose reply was lost is carried out twice. Turn retries off where that matters.
//!
//! # Which reply is whose
//!
//! The transaction id that you give is replaced. Each attempt has its own, since Linux refuses an id
//! that it still waits on, and a late reply to an earlier attempt counts. A reply must have the
//! request's class and id, and come from where the request went: that GID, that LID or its base LID
//! by the local LMC, or along that directed path. Any other is dropped.

mod batch;
mod blocking;
mod flight;
mod message;
mod options;
#[cfg(feature = "nvidia")]
mod register;
mod requester;
mod response;
mod routes;
mod sa;
mod select;
mod target;

pub use blocking::Client;
pub use options::Options;
pub use requester::{Outcome, Requester, Ticket, Transmit};
pub use response::Response;
pub use select::Select;
pub use target::Target;
