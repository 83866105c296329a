//! The headers that carry a MAD, and every other InfiniBand packet.
//!
//! On InfiniBand a MAD follows an [`Lrh`], an optional [`Grh`], a [`Bth`] with the opcode
//! [`Opcode::UD_SEND_ONLY`], and a [`Deth`]. RoCE puts Ethernet headers in the place of the [`Lrh`].

mod aeth;
mod bth;
mod extended;
mod header_order;
mod link;
mod opcode;

pub use aeth::*;
pub use bth::*;
pub use extended::*;
pub use header_order::*;
pub use link::*;
pub use opcode::*;
