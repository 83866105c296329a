//! Pairs requests with their replies, and follows connections.

mod connection;
mod connection_memory;
mod connection_message;
mod connection_progress;
#[cfg(test)]
mod connection_tests;
mod connections;
mod exchange;

pub(crate) use connection::{Connection, ConnectionOutcome, Side};
pub(crate) use connection_memory::UpperProtocols;
pub(crate) use exchange::{Doubt, Exchange, Kind, Outcome, Transaction};
