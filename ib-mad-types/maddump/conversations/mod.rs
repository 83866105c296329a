//! Pairs requests with their replies, and follows connections.

mod clock;
mod connection;
mod connection_memory;
mod connection_message;
mod connection_progress;
#[cfg(test)]
mod connection_tests;
mod connections;
mod copies;
mod digest;
mod directions;
mod exchange;
mod limits;
mod matching;
mod message;
mod outlet;
mod pairing;
mod router;
mod segments;
mod table;
mod transactions;

pub(crate) use connection::{Connection, ConnectionOutcome, Side};
pub(crate) use connection_memory::UpperProtocols;
pub(crate) use exchange::{Doubt, Exchange, Kind, Outcome, Transaction};
pub(crate) use limits::{OPEN_CONNECTIONS, OPEN_TRANSACTIONS};
pub(crate) use router::Conversations;
