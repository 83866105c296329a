//! The reliable multi-packet protocol (RMPP), which carries a message too long for one MAD.
//!
//! [`RmppHeader`] fits every packet. Its [`RmppType`] tells which of [`RmppData`], [`RmppAck`],
//! [`RmppStop`] and [`RmppAbort`] the whole packet is.

mod codes;
mod packets;

pub use codes::*;
pub use packets::*;
