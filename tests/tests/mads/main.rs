//! Whole MADs: views, builders, SA queries and tables, against what OpenSM, ibsim and
//! infiniband-diags sent.

mod hostile;
mod notices;
mod paths;
mod queries;
mod recorded;
mod registry;
mod replies;
mod requests;
mod single_records;
mod tables;
mod views;
