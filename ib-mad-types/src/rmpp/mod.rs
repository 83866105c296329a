//! The reliable multi-packet protocol (RMPP), which carries a message too long for one MAD.
//!
//! A *message* is a whole MAD of any length: its class's headers once, then all of the data. That
//! is also what Linux hands to a program when the kernel runs RMPP for it. A [`Segmenter`] cuts a
//! message into packets, and a [`Reassembler`] joins them again. Neither does I/O, allocates or
//! keeps time, and no packet makes either panic.
//!
//! ```
//! use ib_mad_types::rmpp::{Progress, Reassembler, Segmenter};
//!
//! // An SA GetTable reply with 1,000 bytes of records.
//! let mut message = vec![0x5a; 56 + 1000];
//! message[..4].copy_from_slice(&[1, 0x03, 2, 0x92]);
//!
//! let mut sender = Segmenter::new(&message)?;
//! let mut receiver = Reassembler::new();
//! let mut buffer = [0; 4096];
//! while let Some(segment) = sender.next_segment() {
//!     let receipt = receiver.receive(segment.as_ref(), &mut buffer)?;
//!     if let Some(ack) = receipt.ack {
//!         sender.receive(ack.as_ref())?;
//!     }
//!     if let Progress::Complete { len } = receipt.progress {
//!         assert_eq!(buffer[56..len], message[56..]);
//!     }
//! }
//! assert!(sender.is_complete() && receiver.is_complete());
//! # Ok::<(), ib_mad_types::rmpp::RmppError>(())
//! ```
//!
//! # Timers
//!
//! | When | Linux waits | Then call |
//! |---|---|---|
//! | No Ack comes | 2 s | [`Segmenter::rewind`], and [`Segmenter::abort`] after some tries |
//! | The message stays incomplete | 40 s | [`Reassembler::abort`] |
//! | The message is complete | 10 s | Nothing: drop the [`Reassembler`], which until then repeats a lost Ack |
//!
//! # Layouts
//!
//! [`RmppHeader`] fits every packet. Its [`RmppType`] tells which of [`RmppData`], [`RmppAck`],
//! [`RmppStop`] and [`RmppAbort`] the whole packet is.

mod arrivals;
mod codes;
mod error;
mod headers;
mod lengths;
mod packets;
mod reassembler;
mod segmenter;

pub use codes::*;
pub use error::RmppError;
pub use headers::is_segment;
pub(crate) use lengths::{FULL_PAYLOAD, message_len};
pub use packets::*;
pub use reassembler::{Progress, Reassembler, Receipt};
pub use segmenter::Segmenter;
