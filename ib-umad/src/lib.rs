//! Talk to an InfiniBand or RoCE fabric with the types of [`ib_mad_types`].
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
