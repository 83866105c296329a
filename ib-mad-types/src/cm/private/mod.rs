//! What the protocols above the connection manager put in its private data.

mod data;
mod ipoib;
mod iser;
mod lustre;
mod nvme;
mod protocol;
mod recognize;
mod rpc;
mod srp;

pub use data::*;
pub use ipoib::*;
pub use iser::*;
pub use lustre::*;
pub use nvme::*;
pub use protocol::*;
pub use rpc::*;
pub use srp::*;
