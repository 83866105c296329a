//! Subnet administration (SA): the database through which a subnet manager answers queries.
//!
//! A query is a record with some fields filled in, and a component mask that says which. Each
//! field's key knows its bit:
//!
//! ```
//! use ib_mad_types::sa::{NodeRecord, PathRecord};
//! use ib_mad_types::smp::NodeInfo;
//!
//! assert_eq!(PathRecord::DLID.component_mask(), 1 << 4);
//! assert_eq!(NodeRecord::NODE_INFO.then(NodeInfo::NODE_GUID).component_mask(), 1 << 7);
//! ```
//!
//! A record's size here leaves out the padding that a table adds to reach a multiple of 8 bytes.

mod capabilities;
mod header;
mod inform_info_record;
mod mc_member_record;
mod multi_path_record;
mod node_records;
mod path_record;
mod port_records;
mod qos_records;
mod service_record;
mod status;
mod switch_records;
mod trace_record;

pub use capabilities::*;
pub use header::*;
pub use inform_info_record::*;
pub use mc_member_record::*;
pub use multi_path_record::*;
pub use node_records::*;
pub use path_record::*;
pub use port_records::*;
pub use qos_records::*;
pub use service_record::*;
pub use status::*;
pub use switch_records::*;
pub use trace_record::*;
