//! Pairs requests with their replies, and follows connections.

mod connection;
mod exchange;

pub(crate) use connection::{Connection, ConnectionOutcome};
pub(crate) use exchange::{Doubt, Exchange, Kind, Outcome, Transaction};
