//! The records of a GetTableResp or GetMultiResp.

mod raw;
mod typed;
mod writer;

pub use raw::RawTable;
pub use typed::{RecordRef, Table};
pub use writer::TableWriter;
