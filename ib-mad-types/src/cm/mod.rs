//! Communication management (class 0x07): the messages that make and break connections.
//!
//! A connection opens with [`Req`], [`Rep`] and [`Rtu`], and closes with [`Dreq`] and [`Drep`].
//! In every message "local" is the side that sends it, and "remote" the side that receives it.
//! [`UpperData`] is what NVMe-oF, Lustre and other protocols put in the private data.
//!
//! ```
//! use ib_mad_types::class::{Class, ComMgt};
//! use ib_mad_types::cm::{CommId, RejWire, RejectReason, Req, ReqWire};
//!
//! let request = ComMgt::send(&ReqWire::default().with_local_comm_id(CommId(7)));
//!
//! // Nothing listens, so the other side refuses.
//! let req = request.view().attribute::<Req>()?;
//! let rej = RejWire::default()
//!     .with_remote_comm_id(req.local_comm_id())
//!     .with_reason(RejectReason::INVALID_SERVICE_ID);
//! assert_eq!(rej.reason().to_string(), "Invalid service ID");
//! let answer = ComMgt::send(&rej).with_transaction_id(request.view().transaction_id());
//! # Ok::<(), ib_mad_types::MadError>(())
//! ```

mod disconnect;
mod ip;
mod ip_private_data;
mod lap;
mod mra;
mod path;
mod private;
mod rej;
mod rep;
mod req;
mod sidr;
mod values;

pub use disconnect::*;
pub use ip::*;
pub use ip_private_data::*;
pub use lap::*;
pub use mra::*;
pub use path::*;
pub use private::*;
pub use rej::*;
pub use rep::*;
pub use req::*;
pub use sidr::*;
pub use values::*;
