//! Subnet administration (SA): the database through which a subnet manager answers queries.
//!
//! | To | Use |
//! |---|---|
//! | Ask for, add or remove records | [`Query`] |
//! | Join, create or leave a multicast group | [`Query::membership`] |
//! | Subscribe to traps | [`InformInfoWire::subscription`](crate::common::InformInfoWire::subscription) |
//! | Read a table of records | [`MadView::table`](crate::MadView::table) |
//! | Serve a query | [`MadView::query`](crate::MadView::query), [`Query::matches`] and [`TableWriter`] |
//! | Name fields without a query | [`ComponentMask`] |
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
mod query;
mod service_record;
mod status;
mod switch_records;
mod table;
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
pub use query::*;
pub use service_record::*;
pub use status::*;
pub use switch_records::*;
pub use table::*;
pub use trace_record::*;
