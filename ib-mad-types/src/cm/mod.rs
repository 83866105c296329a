//! Communication management (class 0x07): the messages that make and break connections.
//!
//! A connection opens with [`Req`], [`Rep`] and [`Rtu`], and closes with [`Dreq`] and [`Drep`].
//! In every message "local" is the side that sends it, and "remote" the side that receives it.

mod disconnect;
mod ip;
mod ip_private_data;
mod lap;
mod mra;
mod path;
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
pub use rej::*;
pub use rep::*;
pub use req::*;
pub use sidr::*;
pub use values::*;
